# en: Baekjoon 20058, Wizard Shark and Firestorm. It works on whole rows, which Python does quickly.
# ko: 백준 20058번 마법사 상어와 파이어스톰. Python에서 빠르도록 행 단위로 처리합니다.
from __future__ import annotations


# en: Read from the bottom up, the columns of a block are its rows after the turn.
# ko: 블록의 각 열을 아래에서 위로 읽으면 회전한 뒤의 행이 됩니다.
def turn_blocks(ice: list[list[int]], block: int) -> list[list[int]]:
    turned = []
    for top in range(0, len(ice), block):
        columns = list(zip(*reversed(ice[top : top + block])))
        for r in range(block):
            turned.append([amount for column in columns[r::block] for amount in column])
    return turned


# en: The icy cells are noted first, so all melt at once. A border of zeros is the outside.
# ko: 얼음이 있는 칸을 먼저 적어 두므로 모든 칸이 동시에 녹습니다. 둘레의 0은 격자 밖입니다.
def melt(ice: list[list[int]]) -> None:
    outside = [0] * len(ice)
    icy = [[1 if amount > 0 else 0 for amount in row] for row in ice]
    for row, above, here, below in zip(ice, [outside, *icy], icy, [*icy[1:], outside]):
        neighbours = zip(above, below, [0, *here], [*here[1:], 0])
        for c, (up, down, left, right) in enumerate(neighbours):
            if up + down + left + right < 3 and row[c] > 0:
                row[c] -= 1


# en: A stack of our own, since a lump can be too deep for recursion.
# ko: 덩어리가 크면 재귀 한도를 넘으므로 스택을 직접 씁니다.
def largest_lump(ice: list[list[int]]) -> int:
    unseen = {(r, c) for r, row in enumerate(ice) for c, amount in enumerate(row) if amount > 0}
    largest = 0
    while unseen:
        stack = [unseen.pop()]
        cells = 0
        while stack:
            r, c = stack.pop()
            cells += 1
            for cell in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if cell in unseen:
                    unseen.remove(cell)
                    stack.append(cell)
        largest = max(largest, cells)
    return largest


def main() -> None:
    n, _ = map(int, input().split())
    ice = [list(map(int, input().split())) for _ in range(2**n)]
    for level in map(int, input().split()):
        ice = turn_blocks(ice, 2**level)
        melt(ice)
    print(sum(map(sum, ice)))
    print(largest_lump(ice))


main()
