# Requests that change the code, its history or an environment.
format: 1
dimensions:
  INTENT:
    values:
      FIX:
        description: A fault repaired.
        priority: 50
        attributes: {category: mutation}
        keywords: [
          fix, repair, bugfix, unbreak,
          "(resolve|solve|correct|patch) (the|this|that) (bug|error|issue|problem)", make ... work again,
          "make (it|this) (work|compile)", get ... working, stop ... from crashing, behebe, beheben, repariere,
          korrigiere, corrige, corriger, corrigez, répare, arregla, arreglar, soluciona, corrija, conserte,
          conserta, 修复, 修復, 修正, 修好, 直して, 고쳐, 수정해, исправь, почини, пофикси,
        ]
        hints: [
          bug, broken, patch, resolve, correct, typo, wrong, sort out, hotfix, 解决,
        ]
        examples:
          - fix this
          - fix it
          - fix the code
          - fix the bug in the date picker
          - please repair the broken import
          - make it work
          - this is broken, sort it out
          - resolve the type errors
          - correct the off-by-one in the pager
          - patch the null pointer in checkout
          - there's a typo in the header, correct it
          - get the build green again
          - make the failing tests pass
          - stop it from crashing on empty input
          - the total is wrong, it should include tax
          - the link points to the wrong page
          - handle the case that throws when the user has no avatar
          - make this error go away
          - squash that bug
          - plz fix
          - get rid of the race condition in the uploader
          - plug the memory leak
          - the modal doesn't close, make it close
          - unbreak the pipeline
          - apply the fix you suggested
          - take care of issue 482
          - address the compiler warnings
          - clear up the lint errors
          - the button overlaps the text on mobile, put it right
          - get the script working again
          - the condition is inverted, flip it
          - it returns a string when it should return a number
          - that comparison needs to be less than or equal
          - you broke the sidebar, mend it
          - still broken, try again
          - solve the encoding problem in the export
          - prevent the double submit bug
          - the timezone conversion is incorrect and needs correcting
          - quick hotfix for the redirect loop
          - make it compile
          - we know the crash comes from the missing await in saveDraft, so go ahead and put that right
          - users can't reset their passwords since the last change and I need it working before the morning
          - deal with this exception properly so it stops happening
          - missing closing bracket on line 88
          - the regex rejects valid emails, make it accept them
          - repair the corrupted migration
          - sorting is backwards
          - eliminate the deadlock
          - work around the Safari glitch
          - the counter shouldn't go negative
          - bugfix for the CSV importer
          - rounding is off by a cent, make it right
          - restore the behaviour that regressed
          - stop the infinite re-render
          - remedy the division by zero
          - straighten out the broken layout
          - make the flaky spec stop failing
          - can you solve this error for me
          - the connection is never closed, close it
          - this needs fixing
          - wrong variable used in the second loop
          - iron out the remaining bugs
          - heal the dead links in the menu
          - rectify the status code, it must be 404
          - fix whatever is making the worker die
          - Behebe diesen Fehler
          - Reparier bitte den Import
          - Bring das wieder zum Laufen
          - Corrige ce bug
          - Le bouton est cassé, répare-le
          - Arregla el error del formulario
          - Haz que deje de fallar
          - Corrija esse bug
          - Conserta o cálculo do frete
          - 修复这个错误
          - 把这个 bug 改掉
          - 請修正登入失敗的問題
          - このバグを直して
          - type error を fix して
          - 落ちないように修正してください
          - 이 버그 고쳐줘
          - 오류 수정해 주세요
          - Исправь эту ошибку
          - Почини сборку
          - 讓它恢復正常運作

      REFACTOR:
        description: Structure or names changed, with behaviour kept.
        priority: 50
        attributes: {category: mutation}
        keywords: [
          refactor, rename, restructure, reorganize, reorganise,
          "extract ... (function|method|class|component|helper|module)", simplify, decouple, modularize,
          "deduplicate (this|the) (code|logic)", "dry (this|it) up", tidy up, untangle,
          "more (readable|maintainable)", split ... into, refaktoriere, refaktorisiere, benenne ... um,
          refactorise, renomme, refactoriza, renombra, refatore, refatora, renomeie, 重构, 重構, 重命名, 重新命名, リファクタ,
          リネーム, 리팩토링, 리팩터링, отрефактори, рефакторинг, переименуй,
        ]
        hints: [
          clean up, extract, move, split, inline, rewrite, convert, consolidate, cleaner, messy, duplication,
          reformat, 整理,
        ]
        examples:
          - refactor this
          - refactor the code
          - clean this up
          - tidy up the controller
          - rename foo to itemCount
          - extract this into its own function
          - split this file into smaller modules
          - simplify the conditionals
          - make it more readable
          - this is spaghetti, untangle it
          - move the helpers into a utils package
          - DRY this up
          - pull the duplicated logic into one place
          - inline that variable
          - convert the class component to hooks
          - rewrite the callbacks with async/await
          - replace the magic numbers with named constants
          - break up the god class
          - give these variables better names
          - flatten the nested ifs with early returns
          - decouple the view from the storage layer
          - reorganize the folders by feature
          - restructure it without changing behaviour
          - merge these two near-identical functions
          - turn the switch into a lookup table
          - use the strategy pattern here instead
          - this method is way too long
          - separate the parsing from the validation
          - modernize the syntax
          - make this more pythonic
          - hoist the shared state to the parent
          - put those arguments in an options object
          - change the class name to InvoiceWriter everywhere
          - reduce the complexity of processOrder
          - consolidate the three clients
          - introduce an interface so the services stop depending on each other
          - swap inheritance for composition
          - reformat the file
          - sort and group the imports
          - ugh, so messy, make it neat
          - the handler has grown to six hundred lines and I'd like it in sensible pieces that do exactly what it does today
          - we copy the same ten lines in every route, factor them out
          - same logic, just cleaner please
          - migrate this module from JavaScript to TypeScript
          - turn the loop into a comprehension
          - encapsulate these globals
          - make the naming consistent
          - relocate the types next to the components
          - call it fetchUser instead
          - less boilerplate here
          - wrap these loose functions in a class
          - rework the module so it's easier to maintain
          - lift this into a base class
          - carve a service out of the model
          - make it elegant
          - cut down the repetition in the specs
          - switch these to snake_case
          - apply single responsibility to the manager
          - collapse the redundant layers
          - use dependency injection rather than the singleton
          - de-uglify this
          - rearrange the methods in a logical order
          - promote the inner class to its own file
          - streamline this logic
          - rewrite it in a functional style
          - Refaktoriere diese Klasse
          - Benenne die Variable um
          - Mach den Code lesbarer
          - Refactorise cette fonction
          - Découpe ce fichier en plusieurs modules
          - Refactoriza este componente
          - Extrae esta lógica a un método aparte
          - Refatore esse serviço
          - Deixa esse código mais limpo
          - 重构这段代码
          - 把这个函数拆成几个小函数
          - 把這個變數重新命名
          - この関数をリファクタリングして
          - この class を refactor して
          - 共通処理を切り出して
          - 이 코드 리팩토링해줘
          - 변수 이름을 더 알기 쉽게 바꿔 줘
          - Отрефактори этот модуль
          - Вынеси это в отдельную функцию
          - 整理一下這段程式碼，行為不要變

      OPTIMIZE:
        description: Less time or memory.
        priority: 50
        attributes: {category: mutation}
        keywords: [
          optimize, optimise, speed up, "speed (it|this) up", "make ... (faster|quicker|more efficient)",
          "(improve|boost) ... performance",
          "(reduce|cut|lower) ... (latency|memory|allocations|load time|bundle size)",
          "use less (memory|ram|cpu)", too slow, run faster, vectorize, memoize, optimiere, optimieren,
          beschleunige, optimiser, accélère, optimiza, optimizar, acelera, otimize, otimiza, otimizar, 优化, 優化,
          最佳化, 最適化, 高速化, 速くして, 최적화, оптимизируй, ускорь,
        ]
        hints: [
          slow, faster, performance, perf, latency, sluggish, efficient, bottleneck, parallelize, throughput,
          langsam, lent, lento, 太慢, 遅い, 느려, тормозит,
        ]
        examples:
          - optimize this
          - optimise the code
          - make it faster
          - speed up the search query
          - this is too slow
          - improve the performance of the feed
          - reduce memory usage
          - cut the startup time
          - the page takes ten seconds to load
          - shrink the bundle
          - get rid of the N+1 queries
          - cache the result so we don't recompute it
          - avoid the unnecessary re-renders
          - can this be done in linear time
          - vectorize this loop with numpy
          - parallelize the image processing
          - it eats way too much RAM
          - lower the latency of the pricing endpoint
          - make the build quicker
          - fewer allocations in the hot path
          - memoize the selector
          - tune this SQL
          - index the table so the lookup stops crawling
          - batch the writes for better throughput
          - perf is terrible, do something
          - scrolling is janky, smooth it out
          - get it under 100 ms
          - lazy load the images to improve load time
          - stream the file instead of holding it all in memory
          - make this more efficient
          - the Docker image is 3 GB, slim it down
          - bring the CPU usage down
          - this O(n^2) thing won't scale
          - squeeze more frames per second out of the renderer
          - remove the bottleneck
          - the test suite takes forever, shorten it
          - slow af
          - make it go brrr
          - cut down on round trips to the server
          - reduce cold starts
          - the nightly report used to finish in ten minutes and now needs three hours, I want it back to something reasonable
          - we run out of memory on large spreadsheets so it has to get by on much less
          - it has to handle ten times the traffic
          - make the dashboard snappier
          - trim the payload size
          - use a faster data structure here
          - stop copying the whole array on every call
          - improve our Lighthouse performance score
          - the app drains the battery, make it lighter
          - accelerate the training loop
          - any way to make this run quicker?
          - less lock contention please
          - typing in the editor lags
          - minimize disk reads
          - lower the gas cost of this contract
          - reuse connections to save time
          - the regex is painfully slow on long lines
          - boost throughput of the consumer
          - halve the memory footprint
          - my solution exceeds the time limit
          - performance pass on the serializer
          - reduce GC pressure
          - precompute these values so requests return sooner
          - needs to be faster
          - the import is sluggish with big files
          - Optimiere diese Abfrage
          - Mach das schneller
          - Das braucht viel zu viel Speicher
          - Optimise cette boucle
          - La page est trop lente, accélère-la
          - Optimiza el rendimiento
          - Reduce el consumo de memoria
          - Otimize essa consulta
          - Está muito lento, deixa mais rápido
          - 优化这段代码的性能
          - 太慢了，让它快一点
          - 降低記憶體用量
          - この処理を高速化して
          - query が遅いので optimize して
          - メモリ使用量を減らして
          - 성능 최적화해줘
          - 너무 느려, 더 빠르게 해 줘
          - Оптимизируй этот цикл
          - Ускорь загрузку страницы
          - 提升執行速度

      CREATE:
        description: New code, a file or a feature.
        priority: 40
        attributes: {category: mutation}
        keywords: [
          create, implement, scaffold, "(add|write|build|make|generate) a new",
          "(write|generate) (a|an) (function|class|script|component|endpoint|module)", "build (me|a|an)",
          add support for, "add (a|an) (feature|endpoint|button|page|field|method|function|option)", whip up,
          from scratch, erstelle, erstellen, implementiere, crée, créer, implémente, crea, crear, implementa,
          crie, criar, implemente, 创建, 新建, 建立, 实现一个, 實作, 作成して, 実装して, 만들어, 구현해, создай, реализуй,
        ]
        hints: [
          add, write, build, generate, new, make a, bootstrap, feature, ajoute, añade, agrega, adicione, 添加, 新增,
          追加, 추가, добавь, напиши,
        ]
        examples:
          - create a new file
          - implement this
          - build it
          - write the code for it
          - add a dark mode toggle
          - write a function that reverses a string
          - make a React component for the profile card
          - I need an endpoint that lists orders
          - scaffold a FastAPI project
          - generate a model for products
          - add pagination to the results
          - new page for account settings
          - build me a todo app
          - implement password reset
          - can you code up a rate limiter
          - whip up a script to resize images
          - we need CSV export
          - add support for webhooks
          - let users upload an avatar
          - give me a bash script that backs up a folder
          - write a SQL query for monthly revenue
          - create a migration for the comments table
          - add a --verbose flag to the CLI
          - stub out the repository interface
          - boilerplate for an Express server
          - put a search box in the header
          - I want a button that copies the link
          - implement the missing methods
          - write a Dockerfile for this app
          - start a new Rust crate
          - hook up Stripe payments
          - add validation to the signup form
          - make a class representing a bank account
          - a regex for postal codes, please
          - introduce a notifications service
          - extend the API with a bulk endpoint
          - it would be nice if the table could be sorted by column
          - draft a GraphQL schema for a blog
          - bootstrap a Chrome extension
          - add logging to the worker
          - customers keep asking to schedule posts in advance, so we need a date picker and a job that publishes them at that time
          - write a small tool that watches a directory and uploads each new file to the bucket
          - fill in the body of this function
          - snake game in Python
          - add a phone number field
          - develop a plugin system
          - spin up a skeleton for the admin panel
          - need a helper to format currency
          - create a custom hook for window size
          - wire in a Slack integration
          - implement Dijkstra in C++
          - make me a landing page
          - add retries to the HTTP client
          - define a struct for the response
          - write middleware that tags each request with an id
          - build the feature described in the ticket
          - prototype a chat widget
          - add a delete button to each row
          - generate TypeScript types from this JSON
          - users should be able to filter by date
          - come up with a parser for this format
          - another endpoint like this one but for teams
          - add a loading spinner
          - code a SwiftUI view for onboarding
          - new module for shipping rates
          - Erstelle eine neue Komponente
          - Schreib eine Funktion, die Primzahlen findet
          - Füge einen Export-Button hinzu
          - Crée une page de contact
          - Ajoute un filtre par catégorie
          - Crea un endpoint para los pedidos
          - Necesito un script que lea un CSV
          - Crie uma classe de usuário
          - Implementa o carrinho de compras
          - 写一个排序函数
          - 添加上传图片的功能
          - 建立一個新的頁面
          - 新しいコンポーネントを作って
          - 検索用の API を implement して
          - 通知機能を追加して
          - 회원가입 페이지 만들어줘
          - 댓글 기능 구현해 줘
          - Создай новый сервис
          - Напиши скрипт для загрузки файлов
          - 幫我實作分頁功能

      DELETE:
        description: Something removed, dead code included.
        priority: 50
        attributes: {category: mutation}
        keywords: [
          delete, remove, erase, uninstall, rip out, strip out, "get rid of [the|all] (unused|old|dead)",
          "clean up [the] (unused|dead)", nuke, purge, prune, "drop the ... (table|column)", lösche, löschen,
          entferne, entfernen, supprime, supprimer, enlève, elimina, eliminar, borra, quita, remova, apague,
          exclua, 删除, 删掉, 刪除, 刪掉, 移除, 削除, 消して, 삭제, 제거, 지워, удали, убери,
        ]
        hints: [
          get rid of, drop, unused, dead code, obsolete, wipe, trash, take out, "no longer (need|needed)", rm,
          strip,
        ]
        examples:
          - delete this
          - remove it
          - delete the code
          - get rid of the old helper
          - remove unused imports
          - clean out the dead code
          - drop the legacy_users table
          - rip out the jQuery stuff
          - we don't need this file anymore
          - take out the print statements
          - strip the console.logs
          - nuke the build folder
          - uninstall lodash
          - erase the commented-out blocks
          - kill the beta banner
          - trash these temp files
          - prune the dependencies nobody uses
          - purge the deprecated endpoints
          - this class can go
          - rm the old scripts
          - cut that paragraph from the template
          - lose the second parameter
          - ditch the fallback
          - axe the v1 API
          - wipe the generated assets
          - throw away the prototype
          - scrap the wishlist feature
          - eliminate unreachable branches in this function
          - clear out the unused variables
          - away with this wrapper
          - the experiment ended months ago, so the flag and everything behind it should disappear
          - nothing calls these three functions any longer and I'd like them gone
          - delete lines 40 to 55
          - remove the middle name field from the form
          - drop support for Internet Explorer
          - take the sidebar off the page
          - get that debug code out of here
          - discard the sample data
          - retire the old cron job
          - yeet this module
          - tear out the analytics tracking
          - delete the obsolete tests
          - remove all the comments
          - drop that column
          - no more need for the polyfills
          - sweep away the orphaned images
          - unused CSS has to go
          - remove the duplicate file
          - delete everything in the tmp directory
          - toss the backup copies
          - can you take this method out
          - I want the ads component gone
          - zap the leftover breakpoints
          - pull the unused package out of requirements.txt
          - weed out exports that nobody imports
          - clean up unused code
          - bin the empty folders
          - do away with the compatibility shim
          - chop the last argument off
          - remove the route and its handler
          - destroy the mock server directory
          - strip trailing TODOs out of the file
          - this is obsolete, out it goes
          - cull the stale fixtures
          - dead code removal in the payments package
          - Lösche diese Datei
          - Entferne den ungenutzten Code
          - Das brauchen wir nicht mehr, weg damit
          - Supprime cette fonction
          - Enlève les imports inutiles
          - Elimina el código muerto
          - Borra esa carpeta
          - Remova as variáveis não usadas
          - Apaga esse arquivo
          - 删除这个文件
          - 把没用的代码去掉
          - 移除不再使用的套件
          - この関数を削除して
          - 使っていない import を remove して
          - 古いコードは消して
          - 이 파일 삭제해줘
          - 안 쓰는 코드 지워 줘
          - Удали этот класс
          - Убери неиспользуемые зависимости
          - 這段不需要了，拿掉

      TEST:
        description: Tests written or run, or coverage.
        priority: 70
        attributes: {category: mutation}
        keywords: [
          "(write|add|create|generate) [a|some|more|the] [unit|integration|e2e|regression] test",
          "(run|rerun|execute) ... (test|spec)", "test (this|it|my|that|whether)", "unit test (this|it|the)",
          "(test|code|branch) coverage", "(increase|improve|check|measure|raise) [the] coverage",
          "run (pytest|jest|vitest|rspec|mocha)", cover ... with tests, test case for, teste, testen,
          schreibe ... tests, "(écris|lance|ajoute) ... tests", "(escribe|ejecuta|añade) ... (pruebas|tests)",
          "(escreva|rode|crie) ... testes", 单元测试, 單元測試, 写测试, 寫測試, 运行测试, 覆盖率, テストを書, テストして, テストを実行, カバレッジ, 테스트해,
          "테스트 (작성|실행)", протестируй, "(напиши|запусти|добавь) тесты",
        ]
        hints: [
          test, spec, coverage, mock, assertion, pytest, jest, fixture, tdd, e2e, untested, pruebas, testes, 测试,
          測試, テスト, 테스트, тесты,
        ]
        examples:
          - test this
          - test the code
          - write tests for it
          - run the tests
          - add unit tests for the tokenizer
          - run the whole suite
          - what's our coverage
          - get coverage up to 90 percent
          - do the tests pass?
          - pytest -k cart
          - npm test
          - write an integration test for the refund flow
          - create an e2e test for signing up
          - cover the edge cases
          - this function has no tests
          - add a regression test for that bug
          - generate test cases for the validator
          - mock the HTTP client in the spec
          - rerun the failing ones
          - which lines aren't covered
          - specs for the Order model please
          - add a snapshot test for the header
          - table-driven tests for this Go function
          - property-based tests with hypothesis
          - fuzz the decoder
          - smoke test the API
          - load test the gateway with k6
          - write a Playwright scenario for checkout
          - run jest in watch mode
          - is the suite green
          - add an assertion for the empty list
          - parametrize these cases
          - let's do TDD, start with a failing case
          - I need fixtures for the repository specs
          - exercise the error paths
          - make sure it works by running the checks
          - go test ./...
          - coverage report
          - kick off the Cypress run
          - JUnit for the service layer
          - I'm about to change the pricing rules and want a safety net that pins down what they do today
          - nobody ever wrote a single spec for the scheduler and it makes me nervous
          - update the tests to match the new signature
          - run only the fast ones
          - try it with null, zero and a huge number and assert on the results
          - write a test that reproduces the crash
          - prove with tests that the sort is stable
          - cargo test
          - needs more tests
          - what's still untested
          - stub the clock and verify expiry in a spec
          - add contract tests between the two services
          - run mutation testing
          - check that nothing broke by running the suite
          - create a test file for utils
          - write Gherkin scenarios for returns
          - unit test the reducer
          - cover the new branch of the if
          - execute rspec on the models
          - can you test whether the upload works
          - build a test harness for the driver
          - happy path and failure cases for this endpoint
          - refresh the snapshots
          - bump the branch coverage
          - run it against the test suite
          - Schreibe Tests für diese Klasse
          - Führe die Tests aus
          - Wie hoch ist die Testabdeckung?
          - Écris des tests unitaires pour ce service
          - Lance les tests
          - Escribe pruebas para esta función
          - Ejecuta los tests
          - Crie testes para o controlador
          - Roda os testes aí
          - 给这个函数写单元测试
          - 跑一下测试
          - 提高測試覆蓋率
          - テストを書いて
          - この module の unit test を追加して
          - テストを全部実行して
          - 테스트 코드 작성해줘
          - 테스트 돌려 줘
          - Напиши тесты для этого модуля
          - Запусти тесты
          - 幫這個元件補上測試

      DOCUMENT:
        description: Comments or docs.
        priority: 70
        attributes: {category: mutation}
        keywords: [
          "document (this|it|the|these|my|our|all|how|every)",
          "(write|add|update|generate|create|improve) [the|a|some] [api|inline] (docs|documentation|readme|changelog|docstring)",
          "add [some|inline] comments", docstring, jsdoc, javadoc, rustdoc, doc comment,
          "comment (this|the) (code|function|class)", dokumentiere, dokumentieren, kommentiere, documente,
          documenter, commente, documenta, documentar, 写文档, 寫文件, 加注释, 添加注释, 加上註解, ドキュメントを書, ドキュメント化, コメントを追加,
          문서화, 주석, задокументируй, напиши документацию, добавь комментарии,
        ]
        hints: [
          document, docs, documentation, readme, comment, changelog, annotate, guide, write up, undocumented,
          文档, 注释, 註解, ドキュメント, 문서, документацию,
        ]
        examples:
          - document this
          - document the code
          - add comments
          - write docstrings for the public methods
          - update the README
          - create a README for the project
          - add JSDoc to these functions
          - generate API docs
          - this needs documentation
          - comment the tricky parts
          - write a changelog entry
          - draft the release notes
          - write a getting started guide
          - describe the parameters in a doc comment
          - the docs are out of date, bring them in line
          - add usage examples to the docs
          - Javadoc for the whole package
          - write a CONTRIBUTING file
          - put a header comment on each file
          - annotate this algorithm with inline notes
          - write up the architecture for the wiki
          - record this decision as an ADR
          - OpenAPI descriptions for the endpoints
          - add an installation section
          - nobody will understand this later, leave a note above it
          - docs pls
          - list the environment variables in the readme
          - write a runbook for on-call
          - make a man page for the CLI
          - reword the comments so they're clearer
          - write a migration guide for version 2
          - the exported types are undocumented
          - add a comment explaining why we sleep here
          - Google-style docstrings throughout
          - write down how to set up the dev environment
          - create a tutorial for plugin authors
          - add an FAQ to the manual
          - produce a reference page for the options
          - rustdoc for this trait
          - XML doc comments on the controllers
          - new hires keep asking how the sync works so put it in writing somewhere in the repo
          - we open-source this next week and there isn't a word on how to use it
          - note the return value and exceptions in the docstring
          - add a diagram to the design doc
          - translate the README into Spanish
          - expand the troubleshooting page
          - mention the new flag in the docs
          - write the user manual
          - add a module-level description
          - explain each step in code comments
          - refresh the stale comments
          - build out the Sphinx pages
          - a markdown file describing the schema
          - write help text for the wiki on our error codes
          - polish the wording of the quickstart
          - add a table of contents to the readme
          - document how deployment works
          - KDoc on the view models
          - jot down the known limitations in the docs
          - write a one-line summary above each function
          - fill in the missing doc blocks
          - godoc comments for the exported names
          - put together onboarding documentation
          - comment it well
          - update the docs for this change
          - Dokumentiere diese Funktion
          - Füge Kommentare hinzu
          - Aktualisiere die README
          - Documente cette classe
          - Rédige un guide d'installation
          - Documenta la API
          - Añade comentarios al código
          - Escreva a documentação desse módulo
          - Atualiza o README
          - 给这段代码加注释
          - 写一份使用文档
          - 幫我更新說明文件
          - ドキュメントを書いて
          - この関数に docstring を付けて
          - コメントを追加してください
          - 주석 달아줘
          - 이 모듈 문서화해 줘
          - Задокументируй этот класс
          - Добавь комментарии к коду
          - 替每個方法加上註解

      GIT:
        description: A version-control operation, or its status and history.
        priority: 50
        attributes: {category: mutation}
        keywords: [
          git, "commit (this|these|it|my|the|everything|all)", commit message, rebase, cherry pick, stash,
          "(create|make|delete|switch|rename) [to] [a|the|this] [new] branch",
          "(open|create|raise) a (pr|pull request|merge request)", merge conflict,
          "(fix|resolve) [the] [merge] conflicts", "merge ... into (main|master|develop)",
          "push ... (origin|remote|upstream|github)", force push, "(squash|amend|revert|undo) ... commit",
          unstage, committe, committen, commite, commitea, "haz [un] commit", "faça [o] commit", 提交代码, 提交更改,
          合并分支, 合併分支, コミットして, プッシュして, マージして, 커밋해, 푸시해, закоммить, запушь, смержи,
        ]
        hints: [
          commit, push, pull, merge, branch, diff, blame, tag, stage, remote, history, branche, rama, 提交, 分支,
          ブランチ, 브랜치, ветку,
        ]
        examples:
          - commit this
          - commit my changes
          - push it
          - git status
          - what have I changed so far
          - show the diff
          - create a branch for the new feature
          - switch to main
          - merge develop into my branch
          - rebase onto master
          - pull the latest
          - stash my work
          - pop the stash
          - undo the last commit
          - squash these three commits
          - cherry-pick that onto the release branch
          - resolve the merge conflicts
          - open a pull request
          - write a commit message
          - amend it with the new file
          - who last touched this line
          - blame this file
          - show the history of the router
          - what were the last five commits
          - when was this function introduced
          - tag this as v2.1.0
          - stage everything
          - unstage the lockfile
          - which branch am I on
          - anything uncommitted?
          - delete the merged branches
          - force push
          - fetch from upstream
          - sync my fork
          - clone the repo
          - init a repository here
          - discard my local changes
          - reset to origin/main
          - revert commit a1b2c3d
          - check out the previous version of this file
          - I accidentally committed to main and need those changes on a separate branch instead
          - I lost my work after a hard reset, get it back from the reflog
          - save this to version control
          - how far behind main are we
          - list the remote branches
          - start a bisect between the two tags
          - update the submodules
          - stop tracking the env file
          - add a remote called backup
          - ci and push pls
          - what changed between 1.4 and 1.5
          - send my branch up to GitHub
          - raise an MR
          - show what Maria committed yesterday
          - check these files in
          - make a worktree for the hotfix
          - is the working tree clean
          - split that commit in two
          - rename the branch
          - land the PR
          - log, one line each
          - branch off from here
          - reword the previous commit
          - compare my branch with trunk
          - commit the fix with a sensible message
          - Committe meine Änderungen
          - Erstelle einen neuen Branch
          - Wer hat diese Zeile zuletzt geändert?
          - Fais un commit et pousse
          - Fusionne cette branche dans main
          - Haz commit de los cambios
          - Cambia a la rama develop
          - Faz o push pro remoto
          - Mostra o histórico de commits
          - 提交这些修改
          - 新建一个分支
          - 把這個分支合併到 main
          - 変更をコミットして
          - main に rebase して
          - 差分を見せて
          - 변경 사항 커밋해줘
          - 새 브랜치 만들어 줘
          - Закоммить изменения
          - Слей ветку в мастер
          - 查看最近的提交紀錄

      DEPLOY:
        description: A release to an environment, or a rollback.
        priority: 50
        attributes: {category: mutation}
        keywords: [
          deploy, redeploy, ship it, "(ship|push|release|promote|publish) ... to (prod|production|staging)",
          roll back, rollback, roll out, go live, cut a release, "publish ... (npm|pypi|app store|play store)",
          deploye, deployen, ausrollen, déploie, déployer, "(mets|mettre) en (prod|production)", despliega,
          desplegar, implante, implantar, 部署, 上线, 上線, 回滚, 回滾, デプロイ, リリースして, ロールバック, 배포, 롤백, задеплой, разверни,
          выкати,
        ]
        hints: [
          release, ship, publish, production, prod, staging, deployment, canary, live, promote, 发布, 發布, 本番,
          релиз,
        ]
        examples:
          - deploy this
          - deploy the code
          - ship it
          - deploy to staging
          - push this to production
          - release version 3.2
          - roll back the last release
          - go live
          - put it on the server
          - publish the package to npm
          - promote the staging build to prod
          - redeploy the API
          - roll out the new version to the cluster
          - start a canary at five percent
          - revert production to the previous version
          - get this onto Vercel
          - send the build to TestFlight
          - submit the app to the Play Store
          - cut a release
          - helm upgrade the chart in QA
          - prod is on fire, go back to yesterday's build
          - make the site live
          - launch it on Heroku
          - upload the new lambda to AWS
          - do a blue-green switch
          - spin up a preview environment for this branch
          - trigger the release pipeline
          - apply the manifests to the production cluster
          - yolo to prod
          - rollback now
          - get the hotfix out to customers
          - publish to PyPI
          - update the dev environment with the latest build
          - push the image and restart the service on the live hosts
          - host this on Netlify
          - release it to beta users
          - undo that deployment
          - time to ship
          - can we get this out today
          - stage it for QA on the test server
          - QA signed off this morning so please move the candidate to all production regions one at a time
          - error rates doubled after the rollout, put the old version back
          - terraform apply to prod
          - fly deploy
          - publish the docs site to GitHub Pages
          - bring the new backend online
          - finish the rollout
          - abort the canary
          - send an over-the-air update
          - install the new build on the edge nodes
          - ramp the release up to everyone
          - deliver this build to the customer's environment
          - run the deployment script
          - get the container running on Cloud Run
          - push the firmware to the devices
          - restore the last stable release
          - put the demo online
          - ship the frontend only
          - release the worker to EU first
          - publish the extension to the marketplace
          - off to UAT with it
          - kick off a production deploy
          - move this from dev to staging
          - make the new version available to users
          - roll it forward to 1.8.1
          - Deploye das auf Staging
          - Bring die neue Version live
          - Setz das letzte Release zurück
          - Déploie en production
          - Mets le site en ligne
          - Despliega la aplicación
          - Vuelve a la versión anterior en producción
          - Faz o deploy em homologação
          - Sobe isso pra produção
          - 部署到生产环境
          - 回滚到上一个版本
          - 把新版本發布上線
          - 本番にデプロイして
          - staging に deploy お願い
          - 前のリリースに戻して
          - 운영 서버에 배포해줘
          - 이전 버전으로 롤백해 줘
          - Задеплой на прод
          - Откати последний релиз
          - 部署到測試環境
