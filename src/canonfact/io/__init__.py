"""Files of records and of labelled examples, as users save them."""
