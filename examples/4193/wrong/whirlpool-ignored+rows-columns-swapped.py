# Whirlpools are water, and the start and the goal are read as column, row.
def ints():
    return tuple(map(int, input().split()))


def race(sea, start, goal):
    seen = [{start}, set(), set()]
    frontier = {start}
    clock = 0
    while frontier:
        if goal in frontier:
            return clock
        following = set(frontier)
        for r, c in frontier:
            for p in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)):
                if sea.get(p, 1) != 1:
                    following.add(p)
        clock += 1
        frontier = following - seen[clock % 3]
        seen[clock % 3] |= frontier
    return -1


for case in range(ints()[0]):
    size = ints()[0]
    sea = {(r, c): v for r in range(size) for c, v in enumerate(ints())}
    start = ints()[::-1]
    goal = ints()[::-1]
    print("#" + str(case + 1), race(sea, start, goal))
