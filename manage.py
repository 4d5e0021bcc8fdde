#!/usr/bin/env python
from fivepeaks.cli import main

if __name__ == "__main__":
    main()
