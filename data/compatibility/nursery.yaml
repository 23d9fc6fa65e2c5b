format: 1

incompatible_pairs:
  - dimensions: [MEAL_MAIN_CONSUMPTION, SLEEP_STATE]
    rule_type: must_split
    explanation: Eating and sleeping are separate events, so each is a fact of its own.
    examples: [ate everything and slept, a tout mangé et dormi]
  - dimensions: [MEAL_MAIN_CONSUMPTION, MEAL_DESSERT_CONSUMPTION, MEAL_VEGETABLE_CONSUMPTION]
    rule_type: must_split
    explanation: Each course has its own amount.
    examples: [all the pasta and half the yogurt]
  - dimensions: [MEAL_MAIN_CONSUMPTION, DIAPER_CHANGE_TYPE]
    rule_type: must_split
    explanation: A meal and a diaper change are separate events.
    examples: [ate and was changed]
  - dimensions: [SLEEP_STATE, ACTIVITY_TYPE]
    rule_type: must_split
    explanation: Sleep and play are separate events.
    examples: [played and then napped]
  - dimensions: [MEAL_MAIN_CONSUMPTION, CHILD_MOOD]
    rule_type: compatible_but_separate
    explanation: A mood can go with a meal, and is a fact of its own.
    examples: [ate and was happy]
  - dimensions: [ACTIVITY_TYPE, HEALTH_STATUS]
    rule_type: compatible_but_separate
    explanation: A child can play while unwell, and each is a fact of its own.
    examples: [played outside and had a fever]
  - dimensions: [HEALTH_STATUS, MEDICATION_TYPE]
    rule_type: compatible_but_separate
    explanation: A symptom and its medicine are two facts.
    examples: [had a fever and got paracetamol]
  - dimensions: [SLEEP_STATE=ASLEEP, ACTIVITY_TYPE]
    rule_type: incompatible
    explanation: A sleeping child isn't playing.
    examples: [slept while climbing]
  - dimensions: [SLEEP_STATE=ASLEEP, MEAL_MAIN_CONSUMPTION]
    rule_type: incompatible
    explanation: A sleeping child isn't eating.
    examples: [ate while sleeping]
  - dimensions: [HEALTH_STATUS=HEALTHY, HEALTH_STATUS=FEVER]
    rule_type: incompatible
    explanation: A child with a fever isn't well.
    examples: [healthy with a fever]
  - dimensions: [ACTIVITY_TYPE=INDOOR_PLAY, ACTIVITY_TYPE=OUTDOOR_PLAY]
    rule_type: incompatible
    explanation: Play is in one place at a time.
    examples: [played inside outdoors]

invalid_pairings:
  - verb: sleep
    intransitive: true
    incompatible_with: [MEAL_MAIN_CONSUMPTION, MEAL_DESSERT_CONSUMPTION, MEAL_VEGETABLE_CONSUMPTION, DIAPER_CHANGE_TYPE,
      HEALTH_STATUS, ACTIVITY_TYPE, MEDICATION_TYPE]
    rule_type: semantic_nonsense
    explanation: Sleeping takes no food, amount or thing as its object.
    examples: [slept everything, a dormi tout]
  - verb: wake
    intransitive: true
    incompatible_with: [MEAL_MAIN_CONSUMPTION, MEAL_DESSERT_CONSUMPTION, MEAL_VEGETABLE_CONSUMPTION, DIAPER_CHANGE_TYPE,
      HEALTH_STATUS, ACTIVITY_TYPE, MEDICATION_TYPE]
    rule_type: semantic_nonsense
    explanation: Waking takes no food, amount or thing as its object.
    examples: [woke up half the pasta]
  - verb: rested
    intransitive: true
    incompatible_with: [MEAL_MAIN_CONSUMPTION, MEAL_DESSERT_CONSUMPTION, MEAL_VEGETABLE_CONSUMPTION, DIAPER_CHANGE_TYPE,
      HEALTH_STATUS, MEDICATION_TYPE]
    rule_type: semantic_nonsense
    explanation: Resting takes no object.
    examples: [rested the soup]
  - verb: eat
    incompatible_with: [SLEEP_STATE, DIAPER_CHANGE_TYPE, HEALTH_STATUS, ACTIVITY_TYPE, CHILD_MOOD]
    rule_type: semantic_nonsense
    explanation: Only food is eaten.
    examples: [ate a nap]
  - verb: drink
    incompatible_with: [SLEEP_STATE, DIAPER_CHANGE_TYPE, HEALTH_STATUS, ACTIVITY_TYPE, CHILD_MOOD]
    rule_type: semantic_nonsense
    explanation: Only a drink is drunk.
    examples: [drank a puzzle]
  - verb: boire
    incompatible_with: [SLEEP_STATE, DIAPER_CHANGE_TYPE, HEALTH_STATUS, ACTIVITY_TYPE, CHILD_MOOD]
    rule_type: semantic_nonsense
    explanation: Only a drink is drunk.
    examples: [a bu une sieste]
  - verb: play
    incompatible_with: [MEAL_MAIN_CONSUMPTION, MEAL_DESSERT_CONSUMPTION, MEAL_VEGETABLE_CONSUMPTION, SLEEP_STATE, DIAPER_CHANGE_TYPE,
      HEALTH_STATUS, MEDICATION_TYPE]
    rule_type: semantic_nonsense
    explanation: A meal, a nap or a symptom can't be played.
    examples: [played half a cough]
  - verb: sing
    incompatible_with: [MEAL_MAIN_CONSUMPTION, MEAL_DESSERT_CONSUMPTION, MEAL_VEGETABLE_CONSUMPTION, SLEEP_STATE, DIAPER_CHANGE_TYPE,
      HEALTH_STATUS, MEDICATION_TYPE]
    rule_type: semantic_nonsense
    explanation: Only a song is sung.
    examples: [sang her nappy]
  - verb: read
    incompatible_with: [MEAL_MAIN_CONSUMPTION, MEAL_DESSERT_CONSUMPTION, MEAL_VEGETABLE_CONSUMPTION, SLEEP_STATE, DIAPER_CHANGE_TYPE,
      HEALTH_STATUS, MEDICATION_TYPE]
    rule_type: semantic_nonsense
    explanation: Only a book is read.
    examples: [read his yogurt]
  - verb: climb
    incompatible_with: [MEAL_MAIN_CONSUMPTION, MEAL_DESSERT_CONSUMPTION, MEAL_VEGETABLE_CONSUMPTION, SLEEP_STATE, DIAPER_CHANGE_TYPE,
      HEALTH_STATUS, MEDICATION_TYPE]
    rule_type: semantic_nonsense
    explanation: A meal, a nap or a symptom can't be climbed.
    examples: [climbed a fever]
  - verb: painted
    incompatible_with: [SLEEP_STATE, DIAPER_CHANGE_TYPE, HEALTH_STATUS, MEDICATION_TYPE]
    rule_type: semantic_nonsense
    explanation: A nap or a symptom can't be painted.
    examples: [painted a cough]
  - verb: cry
    intransitive: true
    incompatible_with: [MEAL_MAIN_CONSUMPTION, MEAL_DESSERT_CONSUMPTION, MEAL_VEGETABLE_CONSUMPTION, SLEEP_STATE, DIAPER_CHANGE_TYPE,
      HEALTH_STATUS, ACTIVITY_TYPE, MEDICATION_TYPE]
    rule_type: semantic_nonsense
    explanation: Crying takes no object.
    examples: [cried the carrots]
  - verb: cough
    intransitive: true
    incompatible_with: [MEAL_MAIN_CONSUMPTION, MEAL_DESSERT_CONSUMPTION, MEAL_VEGETABLE_CONSUMPTION, SLEEP_STATE, DIAPER_CHANGE_TYPE,
      ACTIVITY_TYPE, MEDICATION_TYPE]
    rule_type: semantic_nonsense
    explanation: Coughing takes no object.
    examples: [coughed a puzzle]
  - verb: vomit
    incompatible_with: [SLEEP_STATE, DIAPER_CHANGE_TYPE, ACTIVITY_TYPE]
    rule_type: semantic_nonsense
    explanation: Only what was swallowed comes back up.
    examples: [vomited a nap]

ambiguous_patterns:
  - pattern: an amount with no verb that says of what
    rule_type: ambiguous_dimension
    action: refuse_or_low_confidence
    explanation: The words don't say what was done.
    examples: [did everything, did it all, did nothing, did half, did well, had some, finished, a tout fait, n'a rien fait,
      a fait la moitié, a bien fait, a fini]
  - pattern: pronoun without name
    rule_type: ambiguous_subject
    action: lower_confidence
    explanation: No child is named.
    examples: [she slept, il a mangé]
