# en: SWEA 2382, Microbe Quarantine. All move first, and each cell then merges once.
# ko: SWEA 2382번 미생물 격리. 모두 옮긴 다음에 칸마다 한 번에 합칩니다.
from __future__ import annotations

STEPS = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}
BACK = {1: 2, 2: 1, 3: 4, 4: 3}


def solve() -> int:
    n, hours, count = map(int, input().split())
    colonies = [list(map(int, input().split())) for _ in range(count)]
    for _ in range(hours):
        met: dict[tuple[int, int], list[tuple[int, int]]] = {}
        for old_row, old_col, size, way in colonies:
            row, col = old_row + STEPS[way][0], old_col + STEPS[way][1]
            on_edge = row in (0, n - 1) or col in (0, n - 1)
            met.setdefault((row, col), []).append((size // 2, BACK[way]) if on_edge else (size, way))
        colonies = []
        for (row, col), here in met.items():
            total = sum(size for size, _ in here)
            way = max(here)[1]
            if total > 0:
                colonies.append([row, col, total, way])
    return sum(colony[2] for colony in colonies)


for case in range(1, int(input()) + 1):
    print(f"#{case} {solve()}")
