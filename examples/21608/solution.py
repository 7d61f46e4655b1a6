# en: Baekjoon 21608, Shark Elementary School. Each pupil looks at every empty seat once.
# ko: 백준 21608번 상어 초등학교. 학생마다 모든 빈자리를 한 번씩 봅니다.
from __future__ import annotations

EMPTY = 0
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
SCORES = [0, 1, 10, 100, 1000]


# en: The friends and the empty seats beside a seat. There are no seats beyond the walls.
# ko: 한 자리의 이웃에 있는 친구 수와 빈자리 수입니다. 벽 너머는 세지 않습니다.
def rate(
    room: list[list[int]], seat: tuple[int, int], liked: list[int]
) -> tuple[int, int]:
    n = len(room)
    row, col = seat
    friends, empty = 0, 0
    for dr, dc in STEPS:
        r, c = row + dr, col + dc
        if 0 <= r < n and 0 <= c < n:
            if room[r][c] in liked:
                friends += 1
            if room[r][c] == EMPTY:
                empty += 1
    return friends, empty


# en: The seats are in reading order and max keeps the first of equals, even at (0, 0).
# ko: 자리가 행, 열 순서이고 max는 동점 중 첫 번째를 고릅니다. 둘 다 0이어도 마찬가지입니다.
def choose(room: list[list[int]], liked: list[int]) -> tuple[int, int]:
    n = len(room)
    free = [(r, c) for r in range(n) for c in range(n) if room[r][c] == EMPTY]
    return max(free, key=lambda seat: rate(room, seat, liked))


def main() -> None:
    n = int(input())
    room = [[EMPTY] * n for _ in range(n)]
    likes = {}
    for _ in range(n * n):
        pupil, *liked = map(int, input().split())
        likes[pupil] = liked
        row, col = choose(room, liked)
        room[row][col] = pupil

    # en: Score only now: friends who sat down later count too.
    # ko: 나중에 앉은 친구도 세야 하므로 만족도는 모두 앉은 뒤에 계산합니다.
    total = 0
    for row in range(n):
        for col in range(n):
            friends, _ = rate(room, (row, col), likes[room[row][col]])
            total += SCORES[friends]
    print(total)


main()
