# en: Codetree, Winner Takes All. A claim keeps the turn in which it was made.
# ko: 코드트리 승자독식 모노폴리. 계약은 맺은 턴으로 적어 둡니다.
from __future__ import annotations

STEPS = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}

n, m, k = map(int, input().split())
owner = [list(map(int, input().split())) for _ in range(n)]
made = [[0] * n for _ in range(n)]
facing = [0, *map(int, input().split())]
orders = {(player, way): list(map(int, input().split())) for player in range(1, m + 1) for way in STEPS}


def choose(player: int, row: int, col: int, turn: int) -> tuple[int, int]:
    for wanted in 0, player:
        for way in orders[player, facing[player]]:
            r, c = row + STEPS[way][0], col + STEPS[way][1]
            if 0 <= r < n and 0 <= c < n and (owner[r][c] if turn <= made[r][c] + k else 0) == wanted:
                facing[player] = way
                return r, c
    return row, col


def main() -> int:
    players = {owner[r][c]: (r, c) for r in range(n) for c in range(n) if owner[r][c] > 0}
    for turn in range(1, 1000):
        # en: All choose before anyone claims.
        # ko: 모두 고른 다음에 계약합니다.
        chosen = sorted((player, choose(player, row, col, turn)) for player, (row, col) in players.items())
        players = {}
        for player, (r, c) in chosen:
            if made[r][c] != turn:
                owner[r][c], made[r][c] = player, turn
                players[player] = (r, c)
        if len(players) == 1:
            return turn
    return -1


print(main())
