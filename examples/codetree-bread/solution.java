// en: Codetree, Codetree Bread. Every search starts from the shop.
// ko: 코드트리 빵. 탐색은 언제나 편의점에서 시작합니다.
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static final int CAMP = 1, CLOSED = 2, FAR = 1000;
    static final int[][] STEPS = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};

    static int n;
    static int[][] board;

    // en: Cells count from 1, and the border around them stays FAR.
    // ko: 칸은 1부터 세고, 둘레의 거리는 FAR로 남습니다.
    static int[][] distancesFrom(int[] shop) {
        int[][] distance = new int[n + 2][n + 2];
        for (int[] line : distance) Arrays.fill(line, FAR);
        distance[shop[0]][shop[1]] = 0;
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(shop);
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            for (int[] step : STEPS) {
                int r = cell[0] + step[0], c = cell[1] + step[1];
                if (r < 1 || r > n || c < 1 || c > n || board[r][c] == CLOSED || distance[r][c] != FAR) continue;
                distance[r][c] = distance[cell[0]][cell[1]] + 1;
                queue.add(new int[] {r, c});
            }
        }
        return distance;
    }

    static int[] nextCell(int[] cell, int[][] distance) {
        int[] best = {0, 0};
        for (int[] step : STEPS) {
            int r = cell[0] + step[0], c = cell[1] + step[1];
            if (distance[r][c] < distance[best[0]][best[1]]) best = new int[] {r, c};
        }
        return best;
    }

    static int[] nearestCamp(int[][] distance) {
        int[] best = {0, 0};
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                if (board[r][c] == CAMP && distance[r][c] < distance[best[0]][best[1]]) best = new int[] {r, c};
            }
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int m = in.nextInt(), minute = 0, arrived = 0;
        board = new int[n + 2][n + 2];
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) board[r][c] = in.nextInt();
        }
        int[][] shops = new int[m][], people = new int[m][];
        for (int i = 0; i < m; i++) shops[i] = new int[] {in.nextInt(), in.nextInt()};
        while (arrived < m) {
            for (int i = 0; i < m; i++) {
                if (people[i] == null) continue;
                people[i] = nextCell(people[i], distancesFrom(shops[i]));
            }
            for (int i = 0; i < m; i++) {
                if (!Arrays.equals(people[i], shops[i])) continue;
                board[shops[i][0]][shops[i][1]] = CLOSED;
                people[i] = null;
                arrived++;
            }
            if (minute < m) {
                people[minute] = nearestCamp(distancesFrom(shops[minute]));
                board[people[minute][0]][people[minute][1]] = CLOSED;
            }
            minute++;
        }
        System.out.println(minute);
    }
}
