# The words of questions over facts. Letter case, accents, hyphens and apostrophes don't matter, and the longest phrase
# wins. Days, months and units are those of values/en.yaml.
format: 1

code: en
someone: Sam  # What a question asks is read as a statement about this subject.
negator: not
plural_endings: [s]
endings: [ed, ing, e, s, ion, age, ment]  # Cut off to match a word with a value's name. The first two are a verb's.
multiples: {once: 1, twice: 2, thrice: 3}

words:
  # What kind of answer is wanted.
  who: [who, whom, who's, who've, who'd, whos, whose, who all, names of, the names of, which ones, hwo, woh, wo, whoo]
  which: [which, which of, wich, witch]  # Before subjects it asks who, else what.
  what: [what, what's, whats, wat, waht, how, how's, how much, how well, what kind of, what kinds of, what sort of,
    what type of, what types of, summarise, summarize, summary of, a summary of, describe, history of,
    the history of]
  count: [how many, how many of, number of, the number of, what is the number of, what's the number of, count, count of,
    total, total number of, the total number of, what is the total number of, what's the total number of, no. of,
    a breakdown of, break down the, tally, tally of, how may, how mny, hwo many, how man, howmany, hw many]
  how_often: [how often, how frequently]
  when: [when, when's, wen, what day, what days, which day, which days, what date, what dates, which date, which dates,
    on what day, on what days, on which day, on which days, on what date, on what dates, on which date, on which dates,
    dates of]
  # They open a question that wants yes or no.
  whether: [did, do, does, has, have, had, is, are, was, were, any, whether, didn't, hasn't, wasn't, isn't]
  # What is counted.
  times: [times, occasions, cases, cases of, instances, instances of, episodes, episodes of, occurrences, occurrences of]
  days: [days]
  notes: [notes, records, entries, reports, documents, messages, tickets]
  subjects: [anyone, anybody, someone, somebody, everyone who, everybody who, everyone with, everybody with,
    everyone that, anyone else, those, them, people, person, persons, individuals, subjects, ones, child, children, kid,
    kids, toddler, toddlers, babies, pupil, pupils, student, students, resident, residents, patient, patients, client,
    clients, customer, customers, user, users, service users, member, members, guest, guests, tenant, tenants, diner, diners,
    caller, callers]
  things: [machine, machines, equipment, piece of equipment, pieces of equipment, asset, assets, unit, units, device,
    devices, vehicle, vehicles, host, hosts, system, systems, item, items, thing, things, anything, something]
  most: [the most, most often, the most often, most frequently, the most times, the most frequently, most times,
    most common, the most common, most frequent, the most frequent, commonest, the commonest, the highest number of,
    the largest number of, the greatest number of]
  bare_most: [most]  # Of people it may be an amount: "ate most".
  top: [top, the top]
  rank: [rank, ranked, ranking, ranking of]
  # Before one of the nouns below, a type or a metadata key, these group the answer.
  per: [per, by, each, every, for each, for every, in each, on each, of each, grouped by, broken down by, split by]
  day: [day, date]
  week: [week, weeks]
  month: [month, months]
  value: [type, types, kind, kinds, category, categories]
  daily: [daily, day by day]
  weekly: [weekly, week by week]
  monthly: [monthly, month by month]
  # Before or after a number of times.
  at_least: [at least, a minimum of]
  more_than: [more than, over]
  or_more: [or more]
  repeatedly: [repeatedly, multiple times, several times, repeated, repeat, recurring, multiple, keep, keeps, kept]
  # These ask for the latest state. So does the last `present`, unless an `event` follows it.
  now: [still, now, right now, currently, current, at the moment, at present, presently]
  present: [is, are, what's, whats, who's, isn't, aren't, summarise, summarize, summary, describe]
  event: [been, ever, was, were, that, who, which]
  # A dimension that is called one of these answers to the others too. A `state` has one value at a time, and `work` is
  # done to a thing, not by it.
  state: [state, status, condition, availability]
  work: [work, maintenance, job, jobs, intervention, interventions, action, actions, task, tasks, activity, done]
  trouble: [fault, faults, problem, problems, issue, issues, trouble, defect, defects, incident, incidents, wrong]
  failed: [down, stopped, "off", out, offline, broken, failed, unavailable]  # In a state's name. What is in it is not free of trouble.
  working: [up, running, online, available, operational, working, ok, restored, use, service, order]  # Its opposite.
  telling: [well, everything]  # Small words that pick a value: "slept well".
  starting: [start, starts, started, begin, begins, began, begun]  # They change nothing before a value's name.
  all: [all, both]  # Before the subjects, a yes would need every one of them.
  distinct: [different, distinct, unique]  # Subjects are counted so, and facts are not.
  # After these, a value of the notes' metadata needs no key: "at night".
  during: [at, "on", in, during]
  last: [last, the last time, last time, most recently, the most recent, most recent, latest, the latest, the last]
  never: [never, not once, not ever]
  first: [first, the first time, first time, the first, earliest]
  and: [and, but, as well as, and also, "&"]
  or: [or, nor, and/or]
  # They change nothing.
  filler: [please, pls, can you, could you, would you, tell me, show me, give me, show, list, list of, a list of, name,
    find, find out, let me know, i want to know, i need to know, i'd like to know, i would like to know, do you know,
    do we know, check, check if, tell me if, hi, hey, hello, thanks, thank you, ok, so, there, ever, both, either, also,
    in total, altogether, overall, so far, different, distinct, unique, at all, at least once, at any point,
    at some point, according to the notes, in the notes, on record, been recorded, been reported, recorded, reported,
    logged, logs, noted, documented, mentioned, mention, recorded as, reported as, do we have, did we have, have we had,
    all the, list all, show all, show me all, find all, count all, of the, of our, our, that, happened, happened to,
    happened with, occurred, occur, occurs, happen, happens, yet, exactly, actually, we, we've, us, in the log, in the logs,
    carried out, performed, as well]
  # They may stand in what is asked without narrowing it.
  plain: [problem, problems, issue, issues, trouble, sign, signs, get, got, gotten, getting, given, receive, received,
    take, takes, took, taken, taking, make, made, just, seem, seemed, feel, felt, feeling, suffer, suffered, suffering, experience, experienced,
    complain, complained, ask, asked, asking, asks, wanted, request, requested, requests, needed, go, went, gone,
    come, came, doing, done, having, being, showed, shown, develop, developed, see, saw, seen, found, give, gives, gave, log, raised,
    affected, event, events]
  wanting: [want, wants, need, needs]  # Plain of requests. Of observations, they ask about what has not happened.
  # Before these, a place or a circumstance narrows what is asked.
  narrowing: [in, at, on, during, near, with, from, into, outside, inside, for, by, to, under, over]
  # After these, a time or an amount is a slot's very value, and a day is a date slot's and not the note's.
  exact: [at, for, of, with]
  due: [for]
  # A value with one of these in its name does not count for "who had" its dimension.
  negative: ["no", not, none, nothing, refused, refusal, declined, missed, skipped]
  # A value with one of these in its name is what a word for the whole dimension falls into.
  catch_all: [other, others, unspecified, misc, general]
  # The facts can't answer a question that has one of these.
  beyond: [why, where, how long, how come, how old, how high, how bad, how soon, what time, average, mean, median,
    percent, percentage, proportion, rate, trend, compare, compared, than, least, the least, fewest, longest, shortest,
    highest, lowest, worst, best, will, won't, going to, should, shouldn't, must, might, can, could, would, likely, if,
    unless, because, while, before, after, until, since, between, only, always, usually, every, each, per, once, more, less, fewer,
    again, anymore, no longer, except, besides, apart from, other than, else, everyone, everybody, nobody, no one,
    all children, all residents, all of them, i, you, next, upcoming, recently, lately, ago, how to, what if,
    # Some of the subjects only, whom the facts don't tell from the rest.
    boy, boys, girl, girls, man, men, woman, women, ladies, males, females, adults, staff, parents, carers,
    nurses, teachers, visitors of]

# Each denial, and what is left of it in the affirmative.
denials: {not: "", "no": "", neither: "", without: with, free of: with, didn't: did, didnt: did, doesn't: does,
  doesnt: does, don't: do, dont: do, hasn't: has, hasnt: has, haven't: have, havent: have, hadn't: had, hadnt: had,
  wasn't: was, wasnt: was, weren't: were, werent: were, isn't: is, isnt: is, aren't: are, arent: are, wouldn't: did,
  wouldnt: did, would not: did, couldn't: did, couldnt: did, could not: did, can't: does, cant: does, cannot: does,
  failed to: did}

replies:
  count: "{count}."
  count_of: "{count}: {subjects}."
  most: "{subjects}, with {count}."
  "yes": "Yes: {details}."
  "no": "No: a note denies it."
  denied: "A note denies it: {details}."
  contrary: "A note states it."
  nothing: "No note says so."
  unnamed: "no subject named"
  undated: "no date"
  more: "and {count} more"
  read_as: "Read as: {reading}."
  not: "not {topic}"
  and: " and "
  or: " or "
  span: "{first} to {last}"
  since: "since {first}"
  until: "until {last}"
  everything: "every fact"
  unstated_facts: "no note states {topic}"
  uncertain_facts: "uncertain {topic}"
  latest: "latest state"
  first: "first day"
  last: "last day"
  per: "by {value}"
  top: "top {value}"
  at_least: "at least {value}"
  superseded: "No: the latest note says {values}."
  by_llm: "An LLM wrote this reading."
  llm_failed: "The LLM could not help: {reason}."
  without_group: "Facts in no group: {value}."
  no_detail: "the facts record {words}, but not which"
  restated: "several notes may tell of one spell of that state, so its times can't be counted"
  repeats: "Facts that repeat the state before them: {value}."
  no_agent: "the facts don't record who did it"
  silence: "Only denials count, and silence is no denial."
  silent: "No note says either way of: {value}."
  also_stated: "Other notes state it of: {value}."
  uncertain: "Uncertain facts left out: {value}."
  without_subject: "Facts that name no subject: {value}."
  without_date: "Facts left out for having no date: {value}."
  stale: "Notes to read again with refresh(), since the normalizer has changed or a part was down: {count}."
  declined: "I can't answer that from the facts: {reason}."
  no_topic: "it asks about nothing that the pack knows ({known})"
  unknown_topic: "{words} is nothing that the pack surely knows ({known})"
  narrowed: "the facts don't record {words}"
  beyond: "they can't answer a question with {words}"
  unknown_time: "{words} gives no single period"
  unclear_day: "{words} is no single day of one date slot"
  unknown_subject: "no note is about {words}"
  unclear_subject: "{words} fits several subjects"
  no_dates: "the notes have no dates (see date_key)"
  tangled: "it asks several things at once"
  no_length: "notes tell when a state was seen, not how long it lasted"
  no_roster: "with no roster, the subjects that no note mentions are unknown (see init --roster)"
  no_types: "the pack's roster gives no types (see init --roster)"
