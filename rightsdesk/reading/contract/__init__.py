"""A whole contract to numbered clauses, parties, terms and a draft grant."""
