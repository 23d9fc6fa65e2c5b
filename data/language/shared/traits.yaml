# What every language has, unless its own file says otherwise. ../en.yaml explains the first four keys.
elided_before: aeiouyh
plural_endings: [s]
sure_base_endings: [r]
products: [[4, 20]]

# What each list of cues does. A language's own `scopes` replace these, or add lists under new names.
#
# effect     what becomes of a fact that the cue covers. `lack` is a denial that leaves the verb before it standing.
# direction  forward or backward from the cue; both; or either: forward, and back over a subject that has no verb yet.
# reach      clause: no further. list: also the bare items after it, which are only doubted unless "or" or a slash
#            shows a list. series: those items, for certain. complement: also the clause that completes it
#            ("I don't think she came"). dependents: also the clauses that depend on it.
# until      the word classes and cues that end it early.
# unless     the word classes and cues that cancel it, anywhere in its clause.
# opens      whether it counts only at the start of a clause; before_gerund, only before a verb's -ing form.
scopes:
  denial: {effect: denial, direction: either, reach: list, until: [limiting, presupposing]}
  denial_around: {effect: denial, direction: both, reach: list, until: [limiting, presupposing]}
  denial_after: {effect: denial, direction: backward, reach: complement}
  absence: {effect: denial, direction: forward, reach: series, until: [limiting, presupposing]}
  disbelief: {effect: denial, direction: forward, reach: complement}
  lack: {effect: lack, direction: forward, reach: list, until: [limiting, presupposing]}
  ceased: {effect: ceased, direction: either, reach: clause}
  no_answer: {effect: denial, direction: backward, reach: clause}
  box: {effect: denial, direction: forward, reach: clause}  # a `no_answer` that is a symbol, and stands before its field
  question: {effect: question, direction: either, reach: dependents}
  plan: {effect: plan, direction: either, reach: dependents, until: [presupposing]}
  future: {effect: plan, direction: both, reach: dependents, unless: [past, denial]}
  later_today: {effect: plan, direction: both, reach: dependents, unless: [past, denial, copula]}
  request: {effect: request, direction: either, reach: dependents}
  attempt: {effect: attempt, direction: forward, reach: clause}
  condition: {effect: condition, direction: either, reach: dependents}
  hypothesis: {effect: condition, direction: forward, reach: series}
  hedge: {effect: hedge, direction: either, reach: dependents, until: [given]}
  habit: {effect: habit, direction: both, reach: dependents}
  frequency: {effect: habit, direction: both, reach: clause, unless: [past, calendar, copula, period]}
  long_ago: {effect: past, direction: both, reach: dependents}
  history: {effect: past, direction: forward, reach: series, until: [given, with]}
  relative: {effect: other_subject, direction: forward, reach: series}
  prohibition: {effect: prohibition, direction: forward, reach: list, opens: true}
  stopping: {effect: prohibition, direction: forward, reach: list, opens: true, before_gerund: true}
  prohibition_anywhere: {effect: prohibition, direction: forward, reach: list}
  prohibition_around: {effect: prohibition, direction: both, reach: clause}

# Cues that need no words. They are added to each language's own.
cues:
  no_answer: [❌, ❎, ✗, ✘, ✖, ☒, 🚫, ⛔, ☐, ⬜, □, '\[ \]', '\( - \)', '\( \)', "[x|×] 0", 0/10, n / a, '_ _ [_] [_] [_] [_]']
  yes_answer: [✅, ✓, ✔, ☑, '\[ (x|✓) \]', '\( (+|x) \)']
  filler: ['\( (y / n|yes / no) \)']

# RE2 patterns for a line of pasted code, a log or a traceback, in a message of several lines.
pasted:
  - '^(Traceback \(|Exception in thread|Caused by:|panic:|goroutine \d|npm (ERR|WARN)|fatal:|diff --git|@@ )'
  - '^\s*(File ".*", line \d|at [\w$.<>]+ ?\(|at \S+:\d+|--> |#include|#!/)'
  - '^([\w.]*[a-z](Error|Exception|Warning)|(?i:error|warning)(\[\w+\]| \w*\d+)|FAILED|ERROR|WARN(ING)?|INFO|DEBUG)(:| +[\w./\[-]*[.:/\]])'
  - '^\[?(\d{4}-\d\d-\d\d[ T])?\d\d:\d\d:\d\d'
  - '^\s*(\$|>>>) [a-z./]'
  - '(\{|\}[,;)]*|\w\(.*\);|\w ?= ?\S.*;)\s*$'
  - '^\s*(def \w+[(:]|class [A-Z]\w*(\(.*\))?:?$|func |function ?\w*\(|import [\w.]+( as \w+)?$|from [\w.]+ import |end$)'
  - '^\s*(const |let |var |val )?[\w.\[\]]+ [+:-]?= \S'
  - '^\s*(await |return )?[\w.]+\(.*\)\s*$'
  - '^(SELECT .* FROM|DELETE FROM|INSERT INTO|UPDATE \w+ SET|(CREATE|DROP|ALTER) (TABLE|INDEX)) '
  - '^\s+(- )?[a-z_-]+:( |$)'
  - '^[a-z][\w./-]* (\S+ ){0,3}(--?[a-z]+|&&)( |$)'
