# Python keeps its frames on the heap, so under a limit such as 10**9 an endless recursion
# would fill the memory. This one is deeper than any generated case needs.
import sys

_set_limit = sys.setrecursionlimit
sys.setrecursionlimit = lambda limit: _set_limit(min(limit, 1100000))
