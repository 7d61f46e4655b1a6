# Every fish is an object of its own, deep-copied each round.
from copy import deepcopy
from itertools import product

DR = [0, -1, -1, -1, 0, 1, 1, 1]
DC = [-1, -1, 0, 1, 1, 1, 0, -1]


class Fish:
    def __init__(self, r, c, d):
        self.r, self.c, self.d = r, c, d

    def move(self, now):
        for _ in range(8):
            p = (self.r + DR[self.d], self.c + DC[self.d])
            if inside(p) and p != shark and smell.get(p, 0) < now:
                self.r, self.c = p
                return
            self.d = (self.d - 1) % 8


def inside(p):
    return 1 <= p[0] <= 4 and 1 <= p[1] <= 4


def paths():
    for ways in product((2, 0, 6, 4), repeat=3):
        path = [shark]
        for d in ways:
            path.append((path[-1][0] + DR[d], path[-1][1] + DC[d]))
        if all(map(inside, path)):
            yield path[1:]


def score(path):
    return sum((f.r, f.c) in path for f in fishes)


m, s = map(int, input().split())
fishes = []
for _ in range(m):
    r, c, d = map(int, input().split())
    fishes.append(Fish(r, c, d - 1))
shark = tuple(map(int, input().split()))
smell = {}

for now in range(1, s + 1):
    copies = deepcopy(fishes)
    for f in fishes:
        f.move(now)
    path = max(paths(), key=score)
    shark = path[-1]
    for f in fishes:
        if (f.r, f.c) in path:
            smell[f.r, f.c] = now + 2
        else:
            copies.append(f)
    fishes = copies
print(len(fishes))
