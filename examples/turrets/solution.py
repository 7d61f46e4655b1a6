# en: Codetree, Turrets. One key finds both the attacker and the target.
# ko: 코드트리 포탑 부수기. 기준 하나로 공격자와 대상을 모두 고릅니다.
from __future__ import annotations

SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]
AROUND = [*SIDES, (-1, -1), (-1, 1), (1, -1), (1, 1)]


# en: The turrets that take half the damage.
# ko: 절반의 피해를 입는 포탑들입니다.
def grazed(power: list[list[int]], attacker: tuple[int, int], target: tuple[int, int]) -> list[tuple[int, int]]:
    n, m = len(power), len(power[0])
    paths: dict[tuple[int, int], list[tuple[int, int]]] = {attacker: []}
    queue = [attacker]
    while queue:
        row, col = queue.pop(0)
        for dr, dc in SIDES:
            r, c = (row + dr) % n, (col + dc) % m
            if (r, c) == target:
                return paths[row, col]
            if power[r][c] > 0 and (r, c) not in paths:
                paths[r, c] = [*paths[row, col], (r, c)]
                queue.append((r, c))
    around = [((target[0] + dr) % n, (target[1] + dc) % m) for dr, dc in AROUND]
    return [cell for cell in around if cell != attacker]


def main() -> None:
    n, m, turns = map(int, input().split())
    power = [list(map(int, input().split())) for _ in range(n)]
    last = [[0] * m for _ in range(n)]
    for turn in range(1, turns + 1):
        order = sorted((power[r][c], -last[r][c], -(r + c), -c, (r, c)) for r in range(n) for c in range(m) if power[r][c] > 0)
        if len(order) == 1:
            break
        attacker, target = order[0][-1], order[-1][-1]
        power[attacker[0]][attacker[1]] += n + m
        last[attacker[0]][attacker[1]] = turn
        damage = power[attacker[0]][attacker[1]]
        hits = dict.fromkeys(grazed(power, attacker, target), damage // 2)
        hits[target] = damage
        for r in range(n):
            for c in range(m):
                if (r, c) in hits:
                    power[r][c] = max(power[r][c] - hits[r, c], 0)
                elif power[r][c] > 0 and (r, c) != attacker:
                    power[r][c] += 1
    print(max(map(max, power)))


main()
