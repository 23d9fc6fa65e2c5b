# Requests that read the code and change nothing.
format: 1
dimensions:
  INTENT:
    values:
      REVIEW:
        description: A judgement of code or a change, such as its quality, its style, or possible bugs, leaks and races that nobody has observed yet.
        priority: 50
        attributes: {category: query}
        keywords: [
          review, critique, sanity check, look over, "look (it|this) over", "second (opinion|pair of eyes)",
          code smell, "(any|your|some) feedback", feedback on,
          "(potential|possible|obvious) (bug|issue|problem|leak|race)",
          "check ... for (bug|mistake|issue|problem|leak|race)", "(is|are) (this|it|these) idiomatic",
          "(ready|good|ok) to merge", nitpick, poke holes, ptal, überprüfe, begutachte, relis, relire,
          "(passe|passer) en revue", revue de code, revisa, revisar, 审查, 審查, 评审, レビュー, 리뷰, 검토, ревью, отревьюй,
        ]
        hints: [
          check, audit, inspect, evaluate, assess, quality, "look (good|right|ok)", thoughts, opinion,
          double check, prüfe, vérifie, 检查, 檢查, проверь,
        ]
        examples:
          - review this
          - review my changes
          - can you review the code
          - give the invoice module a code review
          - take a look at my pull request
          - look over what I just wrote
          - does this look right to you?
          - is this any good
          - thoughts on this approach?
          - what do you think of my implementation
          - any feedback on the diff?
          - check this for bugs
          - are there any race conditions in the scheduler
          - could this leak memory?
          - see if the file handles might be left open anywhere
          - is this thread safe
          - did I miss any edge cases
          - anything wrong with this function?
          - spot potential problems before I merge
          - is this idiomatic Rust
          - roast my code
          - be brutal, how bad is this class
          - sanity check my migration
          - I'd like a second pair of eyes on the retry logic
          - PTAL
          - is the branch ready to merge
          - would you approve this patch
          - check the code quality
          - point out code smells in the controllers
          - does it follow our style guide
          - are the variable names clear enough
          - critique the design of this interface
          - is my error handling adequate
          - could these two locks ever deadlock
          - double-check my logic in calculateTax
          - go through the last commit and flag anything sketchy
          - is this over-engineered?
          - rate this snippet out of ten
          - what would a senior engineer say about this
          - look for off-by-one mistakes in the loop
          - check it
          - I wrote my first Go service over the weekend and it seems to work, but tell me honestly whether it is well written
          - a contractor sent this in and I need to know if it's up to standard
          - any red flags here
          - poke holes in my solution
          - is there anything that could bite us later
          - audit the cart reducer for correctness
          - inspect the worker for possible null dereferences
          - am I using hooks properly in this component
          - eyeball this real quick
          - CR please
          - how readable is this
          - are these tests well written
          - assess the maintainability of the billing package
          - what could be improved here
          - does this class violate SOLID
          - verify that my query is correct
          - scan the new handlers for sloppy mistakes
          - is it ok to catch every exception like I did
          - give me your honest opinion of this schema
          - nitpicks welcome on PR 212
          - might this change break anything
          - find potential bugs in the parser
          - lgtm or not?
          - evaluate my Terraform module
          - Überprüfe bitte meinen Code
          - Schau mal über meine Änderungen drüber
          - Ist diese Klasse sauber geschrieben?
          - Relis ma pull request
          - Tu en penses quoi, de cette fonction ?
          - Revisa este código
          - ¿Ves algún posible problema en mis cambios?
          - Dá uma olhada no meu PR
          - Esse código está bem escrito?
          - 帮我审查这段代码
          - 看看这样写有没有问题
          - 請檢查這個函式的程式碼品質
          - このコードをレビューして
          - この PR を review してください
          - この実装で問題ないか見てほしい
          - 코드 리뷰 해줘
          - 이 변경 사항 괜찮은지 봐 주세요
          - Сделай ревью моих изменений
          - Посмотри, нормально ли написан этот класс
          - Vérifie s'il y a des fuites mémoire possibles

      SECURITY:
        description: Vulnerabilities, secrets or unsafe dependencies found or hardened.
        priority: 80
        attributes: {category: query}
        keywords: [
          "security (audit|review|scan|check|issue|hole|flaw|risk|problem)", "(for|about) security",
          vulnerability, vulnerable, vuln, "(sql|command|code|shell) injection", xss, csrf, ssrf, cve, owasp,
          harden, exploitable, insecure,
          "(hardcoded|hard coded|leaked|exposed) (secret|credential|password|token)", path traversal,
          privilege escalation, is ... secure, sicherheitslücke, sicherheitslücken, schwachstellen,
          "(faille|failles) de sécurité", vulnérabilités, vulnerabilidad, vulnerabilidades, 漏洞, 安全审计, 安全隐患, 資安,
          脆弱性, セキュリティ, 취약점, 보안, уязвимости, уязвимостей,
        ]
        hints: [
          security, secure, attacker, attack, exploit, secret, sanitize, unsafe, hacker, pentest, sicherheit,
          sécurité, seguridad, segurança, 安全, безопасность,
        ]
        examples:
          - is this secure?
          - check the code for vulnerabilities
          - run a security audit
          - do a security review of the upload handler
          - scan for hardcoded secrets
          - did we leak any API keys in the repo
          - can this query be injected
          - look for SQL injection in the report builder
          - is the comment form open to XSS
          - harden this
          - harden the nginx setup
          - any known CVEs in our dependencies
          - npm audit
          - are any of our packages unsafe
          - could an attacker abuse this endpoint
          - can someone hack this
          - make it secure
          - lock down the admin routes
          - are we storing passwords safely
          - check against the OWASP top ten
          - is CSRF protection missing anywhere
          - can one user read another user's orders by changing the id
          - threat model the payment flow
          - find security holes
          - vuln scan pls
          - is it dangerous to call eval on user input here
          - sanitize the inputs so nobody can inject scripts
          - protect the sign-in page from brute force
          - could a token be forged
          - are there credentials in the git history
          - does the Docker image have exploitable packages
          - is our S3 bucket exposed to the public
          - look for ways to bypass the permission checks
          - is this download route open to path traversal
          - are we affected by log4shell
          - check whether personal data ends up in the logs
          - is the encryption here strong enough
          - we hash with MD5, how risky is that for us
          - think like a pentester and go through this service
          - review this diff for security issues
          - is the CORS policy too permissive
          - tighten the IAM roles to least privilege
          - look for buffer overflows that could be exploited
          - unsafe deserialization anywhere?
          - secrets scan
          - make sure no private keys are checked in
          - we have a penetration test next week and I want to know what they are going to find before they do
          - a researcher emailed saying our webhook can be spoofed, see if that's true
          - what is our attack surface
          - can the session cookie be stolen
          - check the contract for reentrancy attacks
          - close the SSRF hole in the image proxy
          - is there a malicious package in the lockfile
          - defend this against untrusted input
          - could a regular member make themselves admin
          - is it safe to expose this to the internet
          - audit the OAuth callback for weaknesses
          - go through the Dependabot alerts
          - patch the vulnerable libraries
          - are the security headers sufficient
          - could this regex be used for denial of service
          - any backdoors in this script?
          - sec check on the gateway
          - does the app bundle give away any secrets
          - guard the archive extraction against zip slip
          - Prüfe den Code auf Sicherheitslücken
          - Kann ein Angreifer das ausnutzen?
          - Stehen irgendwo Passwörter im Klartext?
          - Cherche les failles de sécurité
          - Ce formulaire est-il protégé contre les injections ?
          - Busca vulnerabilidades en las dependencias
          - ¿Es seguro este endpoint?
          - Faça uma auditoria de segurança
          - Tem alguma chave secreta exposta no repositório?
          - 检查有没有安全漏洞
          - 代码里有没有泄露密钥
          - 這個介面會被駭客攻擊嗎
          - 脆弱性がないか調べて
          - この API の security をチェックして
          - 不正アクセスされないように強化して
          - 보안 취약점 점검해줘
          - 하드코딩된 비밀 키가 있는지 확인해 줘
          - Проверь код на уязвимости
          - Можно ли это взломать?
          - Sécurise cette route

      ANALYZE:
        description: Measurements of the code, such as complexity, dependencies and counts.
        priority: 50
        attributes: {category: query}
        keywords: [
          analyze, analyse, cyclomatic, cognitive complexity,
          "how many (lines|files|functions|classes|methods|modules|dependencies)", count the, line count,
          "dependency (graph|tree|analysis)", call graph, code metrics, maintainability index, sloc, cloc,
          "(measure|calculate|compute) ... complexity", analysiere, analysieren, analysez, analyser, analiza,
          analizar, analise, analisar, 分析, 统计, 統計, 复杂度, 複雜度, 複雑度, 분석, 복잡도, проанализируй, посчитай,
        ]
        hints: [
          measure, metric, statistics, stats, complexity, count, how many, coupling, breakdown, percentage,
          lines of code, circular dependency, profile, combien, cuántas, quantas, wie viele, сколько,
        ]
        examples:
          - analyze this
          - analyze the code
          - analyse the complexity of the router
          - how complex is this function
          - cyclomatic complexity per method please
          - how many lines of code do we have
          - count the classes in this package
          - LOC by language
          - give me some code metrics
          - stats on the repo
          - show the dependency graph
          - what does this module depend on
          - are there circular dependencies between the packages
          - how tightly coupled are these services
          - measure the duplication
          - what percentage of the code is TypeScript
          - which files are the largest
          - rank the functions by length
          - what's the average method size
          - how deep does the nesting go
          - how many TODOs are there
          - number of endpoints we expose
          - how big is the bundle
          - break down the binary size by crate
          - what's the time complexity of this
          - big O of this loop?
          - compute the maintainability index
          - fan-in and fan-out for each module
          - draw the call graph
          - how many third-party packages do we pull in
          - list the transitive dependencies with their sizes
          - which module has the most imports
          - tally the uses of any across the frontend
          - what's the ratio of comments to code
          - quantify our technical debt
          - top ten most complex files
          - run static analysis and give me the numbers
          - how much dead code is there
          - measure it
          - how deep is the inheritance hierarchy
          - map the imports between the layers
          - I need figures for a slide on how large the Java backend is compared with the mobile app
          - before we plan the rewrite, work out how many modules would be affected by a change to the core types
          - cohesion score for the order service
          - how many parameters do our functions take on average
          - size of each directory
          - run cloc
          - dependency tree please
          - histogram of file lengths
          - how much of this is copy-pasted
          - calculate cognitive complexity for the views
          - total number of React components
          - where are the complexity hotspots
          - how many public methods does this class have
          - profile this and report the time per function
          - measure how much memory each stage uses
          - what share of the functions have type hints
          - count lint warnings by rule
          - which classes have the highest coupling
          - how large is this codebase
          - give me a complexity report
          - how many queries does this page issue
          - space complexity of my solution
          - impact analysis for the shared utils
          - numbers on the stylesheets, selectors and rules
          - Analysiere die Komplexität dieses Moduls
          - Wie viele Zeilen Code hat das Projekt?
          - Zeig den Abhängigkeitsgraphen
          - Analyse les dépendances du paquet
          - Combien de fonctions y a-t-il dans ce fichier ?
          - Analiza la complejidad del código
          - ¿Cuántas clases tenemos?
          - Analise o acoplamento entre os módulos
          - Quantas linhas de código temos?
          - 分析一下模块的依赖关系
          - 统计代码行数
          - 計算這個函式的複雜度
          - コードの複雑度を測って
          - dependency を分析して
          - ファイルは全部でいくつある？
          - 코드 복잡도 분석해줘
          - 전체 코드가 몇 줄이야?
          - Проанализируй зависимости
          - Сколько строк кода в проекте?
          - Mide cuánto código duplicado hay

      EXPLAIN:
        description: To understand a given piece of code, or a concept.
        priority: 40
        attributes: {category: query}
        keywords: [
          explain, "what does ... (do|mean)", how does ... work, help me understand, eli5,
          "in plain (english|words|terms)", "what is the (purpose|point|meaning) of", line by line,
          "break (it|this) down", make sense of, erkläre, erklär, erklären, explique, expliquer, expliquez,
          explica, explícame, explicar, 解释, 解釋, 什么意思, 什麼意思, 説明して, 解説, 설명해, 무슨 뜻, объясни, поясни, что делает,
        ]
        hints: [
          understand, describe, clarify, walk me through, difference between, meaning, explanation, confused,
          summarize,
        ]
        examples:
          - explain this
          - explain the code
          - what does this do
          - what does this regex match
          - how does the rate limiter work
          - walk me through this function
          - I don't understand this line
          - what's going on in this block
          - ELI5 monads
          - what is a closure
          - what's the purpose of this decorator
          - why is there a mutex here
          - why did they use a generator instead of a list
          - what does the double question mark mean
          - break this down for me
          - go through the algorithm step by step
          - this SQL makes no sense to me
          - help me understand the reducer
          - in plain English, what is this script for
          - tl;dr of this class
          - what's the difference between a process and a thread
          - let vs const, what's the difference
          - how does async/await work under the hood
          - what is dependency injection
          - teach me how lifetimes work
          - what does this return when the list is empty
          - describe the logic in applyDiscount
          - wtf is this one-liner doing
          - huh, what's this syntax
          - I'm lost in these generics
          - how is the token refreshed in this code
          - what happens when this method gets called
          - can you clarify what the second argument is for
          - talk me through the recursion
          - what does idempotent mean
          - summarize what this file does
          - decode this awk command for me
          - what is yield doing here
          - how does garbage collection work
          - what's the idea behind this bit shifting
          - I inherited this stored procedure from someone who left and I can't make head or tail of it
          - I come from Java and have never seen this pattern, what am I looking at
          - why does this work?
          - what's a race condition exactly
          - meaning of this type signature
          - what role does this middleware play
          - how do these two functions interact
          - tell me about this method
          - give me the intuition for binary search
          - what is this for
          - explain it like I'm a junior
          - how does the value get from the form to the store here
          - what are these annotations
          - remind me what a foreign key is
          - what does the volatile keyword do
          - I can't follow this control flow
          - unpack this list comprehension for me
          - what is meant by eventual consistency
          - how come this needs to be static
          - read this Makefile rule to me
          - what's the event loop
          - explain how git rebase works
          - what is this test asserting
          - how does our caching decide what to evict
          - say in simple words what the macro expands to
          - Erkläre mir diesen Code
          - Was macht diese Funktion?
          - Ich verstehe diese Zeile nicht
          - Explique-moi cette méthode
          - À quoi sert ce décorateur ?
          - Explícame cómo funciona esto
          - ¿Qué es una promesa en JavaScript?
          - Explique esse trecho
          - O que essa função faz?
          - 解释一下这段代码
          - 这个正则是什么意思
          - 這個函式是怎麼運作的
          - このコードを説明して
          - この function は何をしているの？
          - クロージャとは何ですか
          - 이 코드 설명해줘
          - 이 함수는 어떻게 동작해?
          - Объясни этот код
          - Что делает этот метод?
          - 什麼是閉包

      EXPLORE:
        description: A tour or overview of the project and its structure.
        priority: 50
        attributes: {category: query}
        keywords: [
          explore, "(tour|overview) of [the|this] (project|repo|repository|codebase|architecture)",
          give me a tour, show me around,
          "(project|repo|folder|directory|codebase) (structure|layout|overview)", lay of the land,
          bird's eye view, "how is ... (organized|organised|structured|laid out)",
          "(explain|describe|walk me through) (the|this) (project|repo|codebase|architecture)",
          "what does this (project|repo) do", "new to (this|the) (project|repo|codebase)", onboard me, erkunde,
          projektstruktur, "(structure|architecture) du projet", estructura del proyecto, explora,
          estrutura do projeto, 项目结构, 專案結構, 專案架構, 目录结构, 全体像, プロジェクト構成, 프로젝트 구조, структуру проекта,
          обзор проекта,
        ]
        hints: [
          overview, tour, architecture, structure, big picture, high level, codebase, browse, überblick, aperçu,
          visão geral, 概要, 概览, 개요,
        ]
        examples:
          - explore the codebase
          - explore this
          - give me a tour
          - show me around
          - project overview please
          - what's in this repo
          - how is the project organized
          - show the folder structure
          - what is this project about
          - I'm new here, where do I start
          - what are the main components
          - describe the overall architecture
          - give me the lay of the land
          - big picture of the system
          - how do the pieces fit together
          - what does this repo do
          - walk me through the codebase
          - onboard me
          - help me get my bearings
          - print the directory tree
          - what lives in each top-level folder
          - which files should I read first
          - what's the tech stack here
          - which frameworks does this app use
          - list the packages in the monorepo and what each is for
          - high-level summary of the backend
          - bird's-eye view please
          - poke around and tell me what you see
          - get familiar with the code
          - have a look around the repository
          - just cloned this, what am I looking at
          - it's my first day on the team and I need a rough map of the services before I pick up a ticket
          - I haven't touched this project in two years, refresh my memory of how it's laid out
          - what modules are there
          - what's under src
          - browse the lib directory
          - how is the frontend structured
          - orient me
          - repo layout?
          - what kind of application is this
          - outline the layers of the app
          - what are the entry points and major subsystems
          - introduce me to this code base
          - survey the workspace
          - how are things split between client and server
          - give me the ten thousand foot view
          - quick rundown of the whole thing
          - explain the structure of this project
          - what services make up the platform
          - list the files here
          - what have we got in this directory
          - sketch a map of the repo for me
          - what should a newcomer know about this codebase
          - skim the project and summarize it
          - which parts matter most in here
          - take me through the main areas of the game engine
          - show me how the Android app is put together
          - tree view
          - what are the key directories
          - get me up to speed on this repository
          - dig around the legacy folder and see what's there
          - overview of the data pipeline's parts
          - is this a monolith or several services
          - what features does this codebase contain
          - general shape of the code?
          - Gib mir einen Überblick über das Projekt
          - Wie ist das Repo aufgebaut?
          - Ich bin neu hier, wo fange ich an?
          - Fais-moi visiter le projet
          - Comment le dépôt est-il organisé ?
          - Muéstrame la estructura del proyecto
          - ¿De qué va este repositorio?
          - Me dá uma visão geral do projeto
          - Como as pastas estão organizadas?
          - 介绍一下这个项目的结构
          - 这个仓库有哪些主要模块
          - 帶我瀏覽整個專案
          - プロジェクトの全体像を教えて
          - この repo の構成を見せて
          - どんなフォルダがあるの？
          - 프로젝트 구조 보여줘
          - 이 저장소 전체적으로 소개해 줘
          - Покажи структуру проекта
          - Как устроен этот репозиторий?
          - 整體架構長什麼樣子

      SEARCH:
        description: To locate a symbol, a file, a string or usages.
        priority: 50
        attributes: {category: query}
        keywords: [
          "search (for|the code|the codebase|the repo)", grep, locate,
          "where (is|are) ... (defined|declared|used|called|implemented|imported|located)", where do we,
          "(find|show|list) [all|every] [the] (usage|reference|occurrence|caller)",
          "find (where|the file|the definition)", "which file (has|contains|defines)", who calls,
          "(go|jump) to [the] definition", call site, "wo (ist|wird) ... (definiert|verwendet|aufgerufen)",
          où se trouve, "où est (défini|définie)", "dónde (está|se usa|se define)", "onde (está|fica)", 搜索, 搜尋,
          查找, 在哪, 検索して, どこで定義, 검색해, найди где, где находится,
        ]
        hints: [
          find, search, where, look for, usage, reference, occurrence, suche, finde, cherche, trouve, busca,
          encuentra, procure, encontre, 探して, どこ, 어디, найди, где, 찾아줘,
        ]
        examples:
          - find it
          - search the code for this
          - where is this defined
          - where is this used
          - find all usages of formatDate
          - grep for TODO
          - who calls sendEmail
          - locate the User model
          - which file has the routes
          - where do we set the timeout
          - search for the string "connection refused"
          - show me every reference to MAX_RETRIES
          - go to the definition of Session
          - where's the main function
          - find the file called settings.py
          - list all callers of this method
          - which classes implement Serializer
          - where does the logo come from
          - look for anything that mentions stripe
          - any occurrences of console.log?
          - which components import lodash
          - point me to the code that sends the welcome message
          - I can't find the Dockerfile
          - where did we put the date helpers
          - is there a function named slugify somewhere
          - do we use moment anywhere
          - find files ending in .proto
          - rg useEffect
          - usages of OrderStatus
          - jump to the declaration
          - show me where the discount is calculated
          - where are the environment variables read
          - which module exports this type
          - track down the place that writes to the audit table
          - find every spot where we open a socket
          - list the subclasses of BaseView
          - where does this error message live in the source
          - what file is the navbar in
          - path to the migration that adds the email column
          - look up the symbol parseHeader in the repo
          - I remember writing a helper that converts cents to dollars but have no idea which file it ended up in
          - the button says "Continue anyway" and I need to know which template that text is in
          - call sites of close()
          - find all the FIXME comments
          - where is authentication handled
          - which line initializes the logger
          - search the project for hardcoded URLs
          - where are the tests for the cart
          - show all matches for this regex
          - where tf is the config loaded
          - open the file with the enum of countries
          - hunt for references to the old domain name
          - is this constant referenced anywhere else
          - find the class responsible for thumbnails
          - which scripts touch the cache directory
          - take me to the handler for /health
          - get me all the places that throw NotFoundError
          - where is the CSS for the footer
          - find functions starting with get_
          - locate the schema
          - which files contain the word deprecated
          - look for the feature flag new_checkout
          - where's that interface again
          - find the code that parses arguments
          - everywhere we read from Redis
          - Wo ist diese Funktion definiert?
          - Suche alle Verwendungen von userId
          - Finde die Datei mit den Routen
          - Où se trouve la classe Client ?
          - Cherche toutes les occurrences de cette variable
          - ¿Dónde se usa este método?
          - Busca el archivo de traducciones
          - Onde fica a definição dessa constante?
          - Procure todas as chamadas de salvar
          - 这个函数在哪里定义的
          - 搜索所有用到这个变量的地方
          - 幫我找出設定檔在哪
          - この関数はどこで使われている？
          - TODO を grep して
          - 定義しているファイルを探して
          - 이 클래스 어디에 정의돼 있어?
          - 이 함수 호출하는 곳 찾아줘
          - Найди все использования этого метода
          - Где объявлена эта переменная?
          - 哪些檔案引用了這個模組

      DEBUG:
        description: The cause of an observed failure.
        priority: 50
        attributes: {category: query}
        keywords: [
          debug, troubleshoot, diagnose, root cause, "why ... (fail|crash|hang|throw|break|freeze)",
          "why ... not (work|load|start|compile|render)", what is causing, "what (causes|caused)",
          "(figure|find|work) out why", what went wrong, "track down (the|this) (bug|crash|error)", debugge,
          debuggen, "warum ... (fehl|nicht)", débogue, déboguer, "pourquoi ... (plante|échoue)", depura,
          depurar, depure, por qué falla, 调试, 排查, 除錯, 偵錯, デバッグ, 原因を, 디버깅, 디버그, 원인, отладь,
          "почему ... (падает|не работает)",
        ]
        hints: [
          why, investigate, stack trace, traceback, crash, exception, error, fail, segfault, not working, cause,
          报错, エラー, 에러,
        ]
        examples:
          - debug this
          - help me debug the code
          - why is this failing
          - why doesn't it work
          - what's causing this error
          - it crashes on startup and I don't know why
          - figure out why the build is red
          - I'm getting a NullPointerException in the mapper
          - "TypeError: cannot read properties of undefined"
          - what went wrong here
          - here's the stack trace, any idea?
          - why does this return None
          - the page is blank after I click save, what's happening
          - find the root cause of the outage
          - track down the segfault
          - investigate the 500s on the orders endpoint
          - diagnose the timeout
          - troubleshoot the websocket disconnects
          - works on my machine but not in CI
          - why is this test flaky
          - the process hangs forever, where is it stuck
          - memory keeps climbing until the pod is killed, what's leaking
          - where is this NaN coming from
          - why am I getting a 403
          - the output should be 10 but I get 9, how come
          - something is overwriting my state and I can't tell what
          - why does the effect fire twice
          - no clue why the job died last night
          - wtf, it was working yesterday
          - what does this traceback point to
          - the container exits with code 137
          - app freezes when I rotate the phone, look into it
          - emails go out twice sometimes, find out why
          - why won't it compile
          - the query comes back empty even though the rows exist
          - can you reproduce this crash
          - narrow down which input triggers the panic
          - step through it and see where the value goes wrong
          - getting CORS errors all of a sudden
          - ModuleNotFoundError but the package is installed??
          - since Tuesday about one request in fifty fails with a connection reset and the logs show nothing useful
          - customers report being logged out at random and I have run out of theories
          - why did the deploy fail
          - the threads deadlocked in production, how did that happen
          - what triggers this warning
          - my loop never ends
          - why is the image not showing
          - read these logs and tell me what broke
          - get to the bottom of this exception
          - weird behaviour when the list has one item
          - the callback never fires, any ideas
          - why are the totals different on the two screens
          - trace why the message never reaches the consumer
          - it throws only in release builds
          - what's making the tests fail
          - KeyError on line 42, why
          - I keep hitting an index out of range
          - the cron silently does nothing
          - how come the date is off by a day
          - what's behind these intermittent failures
          - server won't start, what's the reason
          - the training loss turns to inf after a few steps
          - help, it blows up with this message
          - why is it suddenly timing out
          - isolate the cause of the regression
          - Warum stürzt die App ab?
          - Finde heraus, woher dieser Fehler kommt
          - Hilf mir beim Debuggen
          - Pourquoi ce script plante-t-il ?
          - J'ai une erreur 500 et je ne sais pas d'où elle vient
          - ¿Por qué falla la compilación?
          - Ayúdame a depurar esta excepción
          - Por que isso não funciona?
          - Descubra a causa desse erro
          - 为什么程序会崩溃
          - 帮我排查这个报错
          - 為什麼這裡會回傳空值
          - なぜエラーになるの？
          - この crash の原因を調べて
          - 動かないのでデバッグして
          - 왜 이 에러가 나는 거야?
          - 앱이 죽는 원인 좀 알아봐 줘
          - Почему падает сервер?
          - Разберись, откуда эта ошибка
          - 一直逾時，不知道是什麼原因

      RESEARCH:
        description: Outside knowledge, such as a library's docs, best practice or alternatives.
        priority: 50
        attributes: {category: query}
        keywords: [
          research, best practice, "alternative (to|for)",
          "(which|what) (library|framework|package|tool) (should|is best)", recommend a,
          "recommended (way|approach)", "(look up|check|read|consult) the [official] (docs|documentation)",
          what do the docs say, "search (the web|online|the internet)", pros and cons, state of the art,
          industry standard, "is there a (library|package|crate|gem)", recherchiere,
          "(bonnes|meilleures) pratiques", renseigne toi, "(mejores|buenas) prácticas",
          "(melhores|boas) práticas", pesquise, 调研, 最佳实践, 最佳實踐, 官方文档, ベストプラクティス, 公式ドキュメント, 모범 사례, 공식 문서,
          лучшие практики, поищи в интернете,
        ]
        hints: [
          look up, compare, versus, vs, library, alternative, recommend, best way, official, latest version,
          google, investiga, 調べて, 조사, изучи,
        ]
        examples:
          - research this
          - look it up online
          - what's the best library for parsing dates
          - best practices for error handling in Go
          - alternatives to Redux
          - compare Postgres and MongoDB for our use case
          - what do the Stripe docs say about refunds
          - look up the API for pandas merge
          - is there a package that does this already
          - which framework should I pick for a small REST service
          - what's the recommended way to manage state in Flutter
          - pros and cons of GraphQL
          - Vite or webpack?
          - what's new in Python 3.13
          - is this library still maintained
          - what's the latest version of Spring Boot
          - check the official documentation for the retry options
          - how do other teams handle feature flags
          - what's the industry standard for API versioning
          - search the web for this
          - find a tutorial on WebRTC
          - does Safari support this CSS property
          - what are the breaking changes in React 19
          - recommend a charting library
          - what's everyone using for background jobs these days
          - read up on CRDTs and report back
          - survey the options for full-text search
          - Kafka vs RabbitMQ
          - what does the RFC say about redirects
          - google how people solve this
          - find me a lightweight replacement for moment.js
          - what are the rate limits of the GitHub API
          - does Prisma support composite keys
          - how do I use the AWS SDK to presign a URL according to the docs
          - is there a known upstream issue about this
          - what license is that package under
          - any good papers on approximate nearest neighbours
          - which ORM is most popular for Node
          - fetch the migration guide for Angular
          - what's the conventional way to lay out a Django app
          - we need to choose a message queue next quarter and I'd like a comparison of the hosted ones with their trade-offs
          - before I write my own, see whether there's an open source tool for diffing PDFs
          - state of the art in OCR
          - find published benchmarks of JSON serializers
          - should we go with Tailwind or CSS modules
          - what does the community think of Bun
          - docs for tokio select
          - is that API deprecated upstream
          - what options exist for hosting a static site
          - look into what it takes to adopt OpenTelemetry
          - best way to store money amounts?
          - find examples of how open source projects use this SDK
          - what does MDN say about it
          - when does Node 20 reach end of life
          - which cloud provider has the cheapest GPUs for inference
          - is there a standard for this
          - suggest a good testing framework for Kotlin
          - what parameters does the requests library accept for proxies
          - check Stack Overflow
          - evaluate third-party sign-in providers
          - current guidance on password hashing algorithms
          - any prior art for this design
          - what's the modern approach to CSS layout
          - get the release notes of the new Rails
          - which linters are worth using for C++
          - Recherchiere Alternativen zu Express
          - Welche Bibliothek eignet sich am besten für PDFs?
          - Was sagt die offizielle Doku dazu?
          - Quelles sont les bonnes pratiques pour la pagination ?
          - Compare Vue et Svelte
          - Investiga qué librería conviene para gráficos
          - ¿Qué alternativas hay a Jenkins?
          - Pesquise as melhores práticas de cache
          - Qual framework você recomenda?
          - 调研一下有哪些消息队列方案
          - 查一下官方文档怎么说
          - 有沒有推薦的圖表套件
          - おすすめのライブラリを調べて
          - Next.js の best practice を教えて
          - 公式ドキュメントを確認して
          - 어떤 라이브러리가 좋은지 조사해줘
          - 공식 문서에서 사용법 알아봐 줘
          - Какую библиотеку лучше выбрать для валидации?
          - Поищи аналоги Docker
          - 業界通常怎麼做這件事
