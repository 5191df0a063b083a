import sys
from functools import cache

sys.setrecursionlimit(100000)


def mex(seen):
    value = 0
    while value in seen:
        value += 1
    return value


@cache
def sg(row):
    seen = set()
    for i in range(len(row) - 2):
        three = row[i : i + 3]
        if three == "oo." or three == ".oo":
            after = "..o" if three == "oo." else "o.."
            seen.add(sg(row[:i] + after + row[i + 3 :]))
    return mex(seen)


print(sg("oo." * ((int(sys.argv[1]) + 1) // 2)))
