// en: Baekjoon 21610, Wizard Shark and Rain Dance. Each phase has a loop of its own.
// ko: 백준 21610번 마법사 상어와 비바라기. 단계마다 반복문을 따로 둡니다.
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    // en: Clockwise from left: the input's directions minus 1.
    // ko: 왼쪽부터 시계 방향 순서입니다. 입력의 방향에서 1을 뺀 값입니다.
    static final int[][] STEPS = {{0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}};

    static class Cloud {
        int row, col;

        Cloud(int row, int col) {
            this.row = row;
            this.col = col;
        }
    }

    static int n;
    static int[][] water;
    static List<Cloud> clouds = new ArrayList<>();

    // en: The board does not wrap for the diagonals.
    // ko: 대각선을 볼 때는 격자가 이어져 있지 않습니다.
    static int wetDiagonals(Cloud cloud) {
        int wet = 0;
        for (int row : new int[] {cloud.row - 1, cloud.row + 1}) {
            for (int col : new int[] {cloud.col - 1, cloud.col + 1}) {
                if (row >= 0 && row < n && col >= 0 && col < n && water[row][col] > 0) wet++;
            }
        }
        return wet;
    }

    static void playMove(int[] step, int distance) {
        boolean[][] rained = new boolean[n][n];
        for (Cloud cloud : clouds) {
            // en: Unlike %, floorMod is never negative.
            // ko: floorMod는 %와 달리 음수가 나오지 않습니다.
            cloud.row = Math.floorMod(cloud.row + step[0] * distance, n);
            cloud.col = Math.floorMod(cloud.col + step[1] * distance, n);
            water[cloud.row][cloud.col]++;
            rained[cloud.row][cloud.col] = true;
        }
        // en: Only now that all the rain has fallen are the diagonals counted.
        // ko: 비가 모두 내린 다음에 대각선을 셉니다.
        for (Cloud cloud : clouds) water[cloud.row][cloud.col] += wetDiagonals(cloud);

        clouds.clear();
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < n; col++) {
                if (water[row][col] < 2 || rained[row][col]) continue;
                water[row][col] -= 2;
                clouds.add(new Cloud(row, col));
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int moves = in.nextInt();
        water = new int[n][n];
        for (int[] row : water) {
            for (int col = 0; col < n; col++) row[col] = in.nextInt();
        }
        clouds.addAll(List.of(new Cloud(n - 2, 0), new Cloud(n - 2, 1), new Cloud(n - 1, 0), new Cloud(n - 1, 1)));
        for (int i = 0; i < moves; i++) {
            int direction = in.nextInt();
            playMove(STEPS[direction - 1], in.nextInt());
        }

        int total = 0;
        for (int[] row : water) {
            for (int amount : row) total += amount;
        }
        System.out.println(total);
    }
}
