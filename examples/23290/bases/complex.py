# Positions are complex numbers.
import sys
from collections import defaultdict, deque

ARROWS = [-1j, -1 - 1j, -1, -1 + 1j, 1j, 1 + 1j, 1, 1 - 1j]
GRID = {complex(r, c) for r in range(1, 5) for c in range(1, 5)}


class Game:
    def __init__(self, fishes, shark):
        self.fishes = fishes
        self.shark = shark
        self.smells = deque(maxlen=2)

    def swim(self):
        allowed = GRID.difference(*self.smells) - {self.shark}
        after = defaultdict(int)
        for (p, d), n in self.fishes.items():
            turns = [(d - i) % 8 for i in range(8)]
            ways = [e for e in turns if p + ARROWS[e] in allowed]
            if ways:
                after[p + ARROWS[ways[0]], ways[0]] += n
            else:
                after[p, d] += n
        return after

    def walks(self):
        walks = [[self.shark]]
        for _ in range(3):
            walks = [
                [*w, w[-1] + step]
                for w in walks
                for step in (-1, -1j, 1, 1j)
                if w[-1] + step in GRID
            ]
        return [w[1:] for w in walks]

    def practise(self):
        after = self.swim()
        food = defaultdict(int)
        for (p, _), n in after.items():
            food[p] += n
        ranked = sorted(self.walks(), key=lambda w: -sum(food[p] for p in set(w)))
        walk = ranked[0]
        self.shark = walk[-1]
        self.smells.append({p for p in walk if food[p]})
        for (p, d), n in after.items():
            if p not in walk:
                self.fishes[p, d] += n


def main():
    (_, s), *rows, last = [list(map(int, ln.split())) for ln in sys.stdin if ln.strip()]
    fishes = defaultdict(int)
    for r, c, d in rows:
        fishes[complex(r, c), d - 1] += 1
    game = Game(fishes, complex(*last))
    for _ in range(s):
        game.practise()
    print(sum(game.fishes.values()))


main()
