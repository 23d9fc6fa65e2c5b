"""Every tuned number of the reading path, with what it decides. The fitted weights are in data/weights.json."""

# The pack's examples
WHOLE_TEXT_CLAUSES = 2.5
"""From so many clauses an example, on average, the examples are whole texts, and a text is scored as one."""
USUAL_SHARE = 0.15
"""Of a value's examples. From here, a kind of cue is part of how the value is put, and doesn't undo it."""
MIN_STATING_EXAMPLES = 3
"""Where so many labelled examples stand wholly under one kind of cue, it is how the pack's values are stated."""
NEAR_EXAMPLE_SIMILARITY = 0.75
"""From here, a clause is taken to be put as its nearest example is."""
COPY_SIMILARITY = 0.95
"""From here, a clause is that example, but for its spelling."""
ECHO_SHARE = 0.66
"""Of an example's words. A clause that holds as many repeats the example."""

# Segments
RUN_ON_COST, RUN_ON_COST_AT_VERB = 4.0, 2.0
"""What a cut inside a clause must earn, in logits of the token head: anywhere, and before a verb or a subject."""
WORD_LOGIT_FLOOR = -3.0
"""Under it, a word says nothing of a label, and has no say in where a clause is cut."""
MAX_CONTEXT_SEGMENTS = 8
"""A longer message is weighed a sentence at a time."""

# Proposals
LIKELY = 0.5
"""The probability from which a reading counts as what its words say, when another leans on it or takes it back."""
POSSIBLE = 0.25
"""The probability from which a reading is worth a check, or a place among the results beside likelier ones."""
SECOND_EVIDENCE_SHARE = 0.3
"""From this share of a value's evidence, a second clause states it too, and may do so where the first is denied."""

# Keywords
SETTLED_PROBABILITY = 0.9
"""In place of the classifier's, which adds nothing where keywords explain every word."""
MIN_PROBABILITY_BESIDE_KEYWORD = 0.8
"""For a paraphrase in a clause that keywords read already."""
MIN_PROBABILITY_WITH_UNKNOWN_OBJECT = 0.85
"""Under it, a keyword whose object the pack doesn't know is uncertain."""
CORRECTED_KEYWORD_SIMILARITY = 0.85
"""From here, a correction that left a keyword's reading out does so for these words too."""

# Checks
SCOPED_EVIDENCE_SHARE = 0.3
"""From this share of a value's evidence under a cue, the cue bears on the value."""
DENIAL_LOGIT, FOREIGN_DENIAL_LOGIT = 3.0, 0.0
"""From which the probe makes a fact uncertain: where cues could have shown a denial, and where none could."""
ACTION_SHARE = 0.5
"""Of a value's examples. Where so many ask for something to be done, the value is an action that one can mention."""
TOPIC_SHARE = 0.28
"""Of a value's examples. Where so many only name a thing or ask about it, it is a topic, and any act gives it."""
USUAL_ACT_SHARE = 0.2
"""Of a value's examples. From here, a speech act is a way of asking for it."""
CLEAR_ACT_PROBABILITY = 0.75
"""From here, the probe needs no cue to bear it out."""
UNCUED_UNDO_PROBABILITY = 0.92
"""The same for an undoing, which it also sees in "turn off" and "close"."""
UNASKED_PROBABILITY = 0.6
"""That of the speech acts by which a value is never asked for. From here, a reading of it is uncertain."""
MIN_COURTESY_CAP = 0.71
"""A greeting is ranked under a request that is at least this likely, so that `best` is the request."""
DOUBTED, HEDGED = 0.45, 0.55
"""The caps on a reading that a check doubts, and on one that the speaker is unsure of."""
