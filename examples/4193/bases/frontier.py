# The frontier is a set.
def ints():
    return tuple(map(int, input().split()))


def race(sea, start, goal):
    seen = [{start}, set(), set()]
    frontier = {start}
    clock = 0
    while frontier:
        if goal in frontier:
            return clock
        calm = clock % 3 == 2
        following = set(frontier)
        for r, c in frontier:
            for p in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)):
                kind = sea.get(p, 1)
                if kind == 0 or (kind == 2 and calm):
                    following.add(p)
        clock += 1
        frontier = following - seen[clock % 3]
        seen[clock % 3] |= frontier
    return -1


for case in range(ints()[0]):
    size = ints()[0]
    sea = {(r, c): v for r in range(size) for c, v in enumerate(ints())}
    start = ints()
    goal = ints()
    print("#" + str(case + 1), race(sea, start, goal))
