from canonfact.cli import main

main()
