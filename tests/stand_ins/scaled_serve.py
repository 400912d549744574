"""`stillscarce serve`, with its allowances counted at the speed that is given."""

import sys

from stillscarce.adapters.pacing import Clock
from stillscarce.cli import main

if __name__ == "__main__":
    Clock.speed = float(sys.argv[1])
    sys.argv[1:] = ["serve"]
    sys.exit(main())
