# What every language has, unless its own file says otherwise. ../en.yaml explains the first four keys.
elided_before: aeiouyh
plural_endings: [s]
sure_base_endings: [r]
products: [[4, 20]]

# What each list of cues does. A language's own `scopes` replace these, or add lists under new names.
#
# effect     what becomes of a fact that the cue covers. `lack` is a denial that leaves the verb before it standing.
# direction  forward or backward from the cue; both; or either: forward, and back over a subject that has no verb yet.
# reach      word: only the noun beside it. clause: no further. list: also the bare items after it, which are only doubted unless "or" or a slash
#            shows a list. series: those items, for certain. complement: also the clause that completes it
#            ("I don't think she came"). dependents: also the clauses that depend on it.
# until      the word classes and cues that end it early.
# unless     the word classes and cues that cancel it, anywhere in its clause.
# opens      whether it counts only at the start of a clause; before_gerund, only before a verb's -ing form.
# alone      whether it counts only where it is all that opens a sentence, as a heading is.
# predicate  whether it counts only at the end of a clause that has no verb but a copula: "pressure normal".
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
  suspected: {effect: hedge, direction: either, reach: dependents, until: [given]}
  excluded: {effect: denial, direction: either, reach: clause}
  sought: {effect: condition, direction: forward, reach: series}
  test_after: {effect: condition, direction: backward, reach: word, unless: [failing, number]}
  test_of: {effect: condition, direction: forward, reach: word, unless: [failing, number]}
  normal: {effect: ceased, direction: backward, reach: complement, predicate: true, unless: [denial]}
  awaited: {effect: plan, direction: forward, reach: list, until: [addressing, presupposing]}
  awaited_after: {effect: plan, direction: backward, reach: clause, predicate: true, unless: [denial]}
  agenda: {effect: plan, direction: forward, reach: dependents, alone: true}
  habit: {effect: habit, direction: both, reach: dependents}
  frequency: {effect: habit, direction: both, reach: clause, unless: [past, calendar, copula, period]}
  long_ago: {effect: past, direction: both, reach: dependents}
  history: {effect: past, direction: forward, reach: series, until: [given, with]}
  relative: {effect: other_subject, direction: forward, reach: series}
  hereditary: {effect: other_subject, direction: both, reach: clause}
  prohibition: {effect: prohibition, direction: forward, reach: list, opens: true}
  stopping: {effect: prohibition, direction: forward, reach: list, opens: true, before_gerund: true}
  prohibition_anywhere: {effect: prohibition, direction: forward, reach: list}
  prohibition_around: {effect: prohibition, direction: both, reach: clause}

# Cues that need no words. They are added to each language's own.
cues:
  no_answer: [❌, ❎, ✗, ✘, ✖, ☒, 🚫, ⛔, ☐, ⬜, □, '\[ \]', '\( - \)', '\( \)', "[x|×] 0", 0/10, n / a, '_ _ [_] [_] [_] [_]']
  yes_answer: [✅, ✓, ✔, ☑, '\[ (x|✓) \]', '\( (+|x) \)']
  agenda: [todo]
  reference: [code, ref, ticket]  # The id after one of these is no subject.
  filler: ['\( (y / n|yes / no) \)']

# What may stand for "#" in a name, in any letter case: "Boiler no. 2". The last is also a word, and needs a roster.
number_signs: ['n[or]\.', 'n[°º]', number, numéro, numero, nummer, nr, "no"]

# Letters and digits that are no subject's id, in any letter case.
not_ids:
  - '(covid|sars)-?\d+|h\dn\d?|(s?p?o|co|no|so|h)2o?|n2|b(6|12)|d3|a1c|news2|pm(10|25)|mp[34]|ipv[46]|utf-?8'
  - '(x|q|h|no|nr|wk)-?\d|x\d+|(iso|din|sae|ip|dn|pn)-?\d+'
  - '(omega|mid|pre|post|sub|top|type|grade|stage|level|phase|size)-\d+s?'

# RE2 patterns for the parts of an email that ask for nothing, in any letter case and for all languages together.
mail:
  header:  # a line at the top
    - '^(from|to|cc|bcc|date|sent|reply-to|importance|de|à|envoyé|von|an|gesendet|datum|para|enviado|fecha|da|a|data|inviato|van|aan|verzonden) ?: '
  subject:
    - '^(subject|subj|objet|sujet|betreff|asunto|oggetto|assunto|onderwerp) ?: *((re|fwd?|tr|aw|wg|rv|enc) ?: *)*'
  reply:  # a subject line that is another message's
    - ': *(re|aw|antw) ?:'
  automatic:  # what opens a message that nobody wrote for us
    - '^(automatic reply|auto[- ]?(reply|response)|undeliverable|réponse automatique|automatische antwort|abwesenheitsnotiz|respuesta automática|risposta automatica|resposta automática|automatisch antwoord)\b'
    - '^(out of (the )?office( auto ?reply| reply)?|ooo|absence du bureau|fuera de la oficina|fuori (sede|ufficio)|afwezig) *([:.!-]|re:|\n)'
    - '^this is an automat(ic|ed) (reply|response|message)'
  away:  # with one of these, a sentence that sends the reader elsewhere is part of the notice
    - "\\b(i am|i.m|i will be|i.ll be) (currently |now )?(out of (the )?office|away|out until|on (annual |parental |maternity |sick )?(leave|holiday|vacation))"
    - '\b(je suis (actuellement )?(absente?|en congés?)|ich bin .{0,40}(abwesend|nicht im büro|im urlaub)|estoy (fuera|de vacaciones)|sono (fuori|assente|in ferie)|estou (ausente|de férias|fora)|ik ben .{0,40}(afwezig|met vakantie))'
  elsewhere:
    - '^(for|if|in|should|to) .*\b(contact|reach out to|write to|speak to) |^(please )?contact |\b(limited|no) access to\b|\b(reply|respond|get back to you) .*\b(return|back)\b'
    - '\b(contacte[rz]|wenden sie sich|contacte|póngase en contacto|contattare|contatte|contact op)\b'
  footer:  # a sentence of small print
    - '\bthis (e-?mail|message|communication|transmission)\b.{0,80}\b(confidential|privileged|intended (solely|only)|scanned for)'
    - '\b(intended recipient|notify the sender|received this (e-?mail |message |communication )?in error|accepts? no (liability|responsibility))'
    - '\b(may|must|should) not (copy|disclose|distribute|disseminate)|^(disclaimer|legal notice) ?:'
    - '\b(registered (office|in england|in scotland)|all rights reserved|authori[sz]ed and regulated|will never ask (you|for))'
    - '\b(you are receiving this|you received this (e-?mail|message) because|to unsubscribe,? (click|from these|reply)|before printing this|^(disclaimer|confidentiality notice))'
    - '\b(ce (message|courriel|e-?mail).{0,80}confidentiel|pas le destinataire|diese (e-?mail|nachricht).{0,80}vertraulich|nicht der richtige (adressat|empfänger))'
    - '\b(est[ae] (mensaje|correo|mensagem|e-?mail).{0,80}confidencia|quest[oa] (messaggio|e-?mail).{0,80}riservat|(dit bericht|deze e-?mail).{0,80}vertrouwelijk)'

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
