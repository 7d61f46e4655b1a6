# en: SWEA 5653, Stem Cells. Each cell is filed under the hour in which it spreads.
# ko: SWEA 5653번 줄기세포배양. 세포를 번식하는 시간별로 모아 둡니다.
from __future__ import annotations


def solve() -> int:
    n, _, hours = map(int, input().split())
    # en: The cells that are born in each hour, if their place is still free.
    # ko: 시간마다, 자리가 비어 있다면 그때 생길 세포들입니다.
    due: list[list[tuple[int, int, int]]] = [[] for _ in range(hours + 1)]
    for row in range(n):
        due[0] += [(life, row, col) for col, life in enumerate(map(int, input().split())) if life > 0]
    taken = set()
    alive = 0
    for hour in range(hours + 1):
        for life, row, col in sorted(due[hour], reverse=True):
            if (row, col) in taken:
                continue
            taken.add((row, col))
            if hour + 2 * life > hours:
                alive += 1
            if hour + life + 1 <= hours:
                due[hour + life + 1] += [(life, row - 1, col), (life, row + 1, col), (life, row, col - 1), (life, row, col + 1)]
    return alive


for case in range(1, int(input()) + 1):
    print(f"#{case} {solve()}")
