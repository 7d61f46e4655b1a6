# Scent is stamped with the second at which it was laid.
MOVES = (None, (-1, 0), (1, 0), (0, -1), (0, 1))


def key(r, c):
    return r * 20 + c


def solution(data):
    size, count, k = next(data), next(data), next(data)
    cells = [(next(data), r, c) for r in range(size) for c in range(size)]
    sharks = [[no, r, c, next(data)] for no, r, c in sorted(cells) if no]
    table = {
        (no, d): [next(data) for _ in range(4)]
        for no in range(1, count + 1)
        for d in range(1, 5)
    }
    trail = {key(r, c): (no, 0) for no, r, c, _ in sharks}

    for t in range(1, 1001):
        landed = {}
        for no, r, c, d in sharks:
            options = [(2, 0, r, c, d)]
            for i, nd in enumerate(table[no, d]):
                nr, nc = r + MOVES[nd][0], c + MOVES[nd][1]
                if min(nr, nc) < 0 or max(nr, nc) >= size:
                    continue
                who, when = trail.get(key(nr, nc), (0, 0))
                if not who or t - when > k:
                    options.append((0, i, nr, nc, nd))
                elif who == no:
                    options.append((1, i, nr, nc, nd))
            _, _, nr, nc, nd = min(options)
            landed.setdefault(key(nr, nc), [no, nr, nc, nd])
        sharks = sorted(landed.values())
        for spot, shark in landed.items():
            trail[spot] = (shark[0], t)
        if len(sharks) == 1:
            return t
    return -1


if __name__ == "__main__":
    import sys

    print(solution(map(int, sys.stdin.read().split())))
