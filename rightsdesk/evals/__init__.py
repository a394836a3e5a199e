"""Evidence: the corpus, scored runs, injection trials and cost."""
