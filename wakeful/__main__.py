import sys

from wakeful.cli import main

sys.exit(main())
