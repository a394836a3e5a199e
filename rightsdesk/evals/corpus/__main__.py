from rightsdesk.evals.corpus.generate import write_corpus
from rightsdesk.evals.corpus.wording import FOLDER

write_corpus(FOLDER)
