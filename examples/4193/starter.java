// en: SWEA 4193, Swimming Final.
// ko: SWEA 4193번 수영대회 결승전.
import java.util.Arrays;
import java.util.Scanner;

class Solution {
    // en: Turn this on for sangeo diff, and off before you submit.
    // ko: sangeo diff를 쓸 때 켜고, 제출하기 전에 끄세요.
    static final boolean DEBUG_PRINT = false;

    static void debug(int[][] arrival) {
        if (!DEBUG_PRINT) return;
        System.err.println("arrival");
        for (int[] row : arrival) System.err.println(Arrays.toString(row));
    }

    // en: In sea, 0 is water, 1 an island and 2 a whirlpool. Rows and columns count from 0.
    // ko: sea의 0은 바다, 1은 섬, 2는 소용돌이입니다. 행과 열은 0부터 셉니다.
    static int solve(int[][] sea, int startRow, int startCol, int goalRow, int goalCol) {
        // en: The second at which each cell is first reached, or -1.
        // ko: 각 칸에 처음 도착하는 시각입니다. 아직 닿지 않았으면 -1입니다.
        int[][] arrival = new int[sea.length][sea.length];
        for (int[] row : arrival) Arrays.fill(row, -1);
        arrival[startRow][startCol] = 0;
        // en: TODO: search, and fill in arrival.
        // ko: TODO: 탐색을 작성해서 arrival을 채우세요.
        debug(arrival);
        return arrival[goalRow][goalCol];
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
            System.out.println("#" + number + " " + solve(sea, startRow, startCol, goalRow, goalCol));
        }
    }
}
