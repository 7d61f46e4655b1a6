// en: Baekjoon 20058, Wizard Shark and Firestorm. Turn into a second board, and melt back into the first.
// ko: 백준 20058번 마법사 상어와 파이어스톰. 두 번째 배열로 회전하고, 녹이면서 첫 번째 배열로 되돌립니다.
import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    // en: Cells are counted from 1, inside a border of zeros, so no step needs a test for the edge.
    // ko: 칸을 1부터 세고 둘레에 0을 둘러서 범위 검사를 없앱니다.
    static int[][] ice = new int[66][66];
    static int[][] turned = new int[66][66];
    static int side;

    static void turnBlocks(int block) {
        for (int top = 1; top <= side; top += block) {
            for (int left = 1; left <= side; left += block) {
                for (int r = 0; r < block; r++) {
                    for (int c = 0; c < block; c++) turned[top + c][left + block - 1 - r] = ice[top + r][left + c];
                }
            }
        }
    }

    // en: Reading one board and writing the other makes all cells melt at once.
    // ko: 읽는 배열과 쓰는 배열이 달라서 모든 칸이 동시에 녹습니다.
    static void melt() {
        for (int r = 1; r <= side; r++) {
            for (int c = 1; c <= side; c++) {
                int icy = 0;
                for (int[] step : STEPS) {
                    if (turned[r + step[0]][c + step[1]] > 0) icy++;
                }
                ice[r][c] = turned[r][c];
                if (icy < 3 && ice[r][c] > 0) ice[r][c]--;
            }
        }
    }

    // en: Counts a lump's cells, and clears them so that none counts twice.
    // ko: 덩어리의 칸 수를 셉니다. 센 칸은 0으로 지워서 다시 세지 않습니다.
    static int takeLump(int row, int col) {
        ArrayDeque<int[]> waiting = new ArrayDeque<>();
        waiting.add(new int[] {row, col});
        int cells = 0;
        while (!waiting.isEmpty()) {
            int[] cell = waiting.poll();
            int r = cell[0], c = cell[1];
            if (ice[r][c] == 0) continue;
            ice[r][c] = 0;
            cells++;
            for (int[] step : STEPS) waiting.add(new int[] {r + step[0], c + step[1]});
        }
        return cells;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        side = 1 << in.nextInt();
        int casts = in.nextInt();
        for (int r = 1; r <= side; r++) {
            for (int c = 1; c <= side; c++) ice[r][c] = in.nextInt();
        }
        for (int i = 0; i < casts; i++) {
            turnBlocks(1 << in.nextInt());
            melt();
        }

        int total = 0, largest = 0;
        for (int[] row : ice) {
            for (int amount : row) total += amount;
        }
        for (int r = 1; r <= side; r++) {
            for (int c = 1; c <= side; c++) largest = Math.max(largest, takeLump(r, c));
        }
        System.out.println(total);
        System.out.println(largest);
    }
}
