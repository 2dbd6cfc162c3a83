"""The `package`, `wine` and `arm` tasks. dev.py runs this folder as a program."""

import sys

from common import package
from linux import arm
from windows import wine_suite

task, *arguments = sys.argv[1:]
{"package": package.main, "wine": wine_suite.main, "arm": arm.main}[task](arguments)
