incompatible_pairs:
  - dimensions: [STATE=RUNNING, STATE=STOPPED]
    rule_type: incompatible
    explanation: A machine doesn't run and stand still at once.
    examples: [running while shut down]
ambiguous_patterns:
  - pattern: no machine named
    rule_type: ambiguous_subject
    action: lower_confidence
    explanation: No machine is named.
    examples: [it is leaking]
