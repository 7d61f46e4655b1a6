// en: SWEA 4193, Swimming Final. Breadth-first search over 3 * N * N states.
// ko: SWEA 4193번 수영대회 결승전. 3 * N * N개의 상태를 BFS로 탐색합니다.
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class Solution {
    static final int ISLAND = 1;
    static final int WHIRLPOOL = 2;

    // en: Whirlpools rest at seconds 2, 5, 8 and so on.
    // ko: 소용돌이는 2초, 5초, 8초처럼 3초마다 한 번 잠잠해집니다.
    static final int PERIOD = 3;
    static final int RESTING = 2;

    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static class State {
        final int row, col, second;

        State(int row, int col, int second) {
            this.row = row;
            this.col = col;
            this.second = second;
        }
    }

    // en: One Race per case, so that nothing is left over from the case before.
    // ko: 테스트 케이스마다 Race를 새로 만들어 이전 케이스의 상태가 남지 않게 합니다.
    static class Race {
        final int n;
        final int[][] sea;
        final Queue<State> pending = new ArrayDeque<>();

        // en: The sea repeats every 3 seconds, so a state is a cell and the second mod 3.
        // ko: 소용돌이의 주기가 3초이므로 (칸, 시각 % 3)이 하나의 상태입니다.
        final boolean[][][] seen;

        Race(int[][] sea) {
            this.sea = sea;
            n = sea.length;
            seen = new boolean[n][n][PERIOD];
        }

        // en: What counts is the second at which the swimmer leaves, not the one of arrival.
        // ko: 소용돌이는 도착하는 시각이 아니라 출발하는 시각으로 판단합니다.
        boolean canEnter(int row, int col, int leaving) {
            if (row < 0 || row >= n || col < 0 || col >= n) return false;
            if (sea[row][col] == WHIRLPOOL) return leaving % PERIOD == RESTING;
            return sea[row][col] != ISLAND;
        }

        // en: Mark a state as it enters the queue, or the queue fills with duplicates.
        // ko: 큐에 넣을 때 방문 표시를 해야 같은 상태가 큐에 쌓이지 않습니다.
        void reach(int row, int col, int second) {
            if (seen[row][col][second % PERIOD]) return;
            seen[row][col][second % PERIOD] = true;
            pending.add(new State(row, col, second));
        }

        int earliestArrival(int startRow, int startCol, int goalRow, int goalCol) {
            reach(startRow, startCol, 0);
            while (!pending.isEmpty()) {
                State now = pending.remove();
                if (now.row == goalRow && now.col == goalCol) return now.second;
                // en: Waiting is a move of one second like any other, on a whirlpool too.
                // ko: 기다리기도 1초짜리 이동입니다. 소용돌이 위에서도 기다릴 수 있습니다.
                reach(now.row, now.col, now.second + 1);
                for (int[] step : STEPS) {
                    int row = now.row + step[0];
                    int col = now.col + step[1];
                    if (canEnter(row, col, now.second)) reach(row, col, now.second + 1);
                }
            }
            return -1;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int cases = in.nextInt();
        for (int number = 1; number <= cases; number++) {
            int n = in.nextInt();
            int[][] sea = new int[n][n];
            for (int[] row : sea) {
                for (int col = 0; col < n; col++) row[col] = in.nextInt();
            }
            int startRow = in.nextInt(), startCol = in.nextInt();
            int goalRow = in.nextInt(), goalCol = in.nextInt();
            int seconds = new Race(sea).earliestArrival(startRow, startCol, goalRow, goalCol);
            System.out.println("#" + number + " " + seconds);
        }
    }
}
