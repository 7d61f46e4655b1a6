// en: SWEA 5656, Brick Breaker. Every column is tried for every shot, on a copy.
// ko: SWEA 5656번 벽돌 깨기. 구슬마다 모든 열을 복사본에서 해 봅니다.
import java.util.Scanner;

public class Solution {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static int width, height;

    static int blast(int[][] wall, int r, int c) {
        if (r < 0 || r >= height || c < 0 || c >= width || wall[r][c] == 0) return 0;
        int power = wall[r][c], broken = 1;
        wall[r][c] = 0;
        for (int distance = 1; distance < power; distance++) {
            for (int[] step : STEPS) broken += blast(wall, r + step[0] * distance, c + step[1] * distance);
        }
        return broken;
    }

    static void fall(int[][] wall) {
        for (int c = 0; c < width; c++) {
            for (int r = height - 1, rest = r; r >= 0; r--) {
                int brick = wall[r][c];
                wall[r][c] = 0;
                if (brick != 0) wall[rest--][c] = brick;
            }
        }
    }

    static int mostBroken(int[][] wall, int shots) {
        int most = 0;
        for (int c = 0; c < width && shots > 0; c++) {
            int[][] after = new int[height][];
            for (int r = 0; r < height; r++) after[r] = wall[r].clone();
            int broken = 0;
            for (int r = 0; r < height && broken == 0; r++) broken = blast(after, r, c);
            fall(after);
            most = Math.max(most, broken + mostBroken(after, shots - 1));
        }
        return most;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int cases = in.nextInt();
        for (int number = 1; number <= cases; number++) {
            int shots = in.nextInt(), bricks = 0;
            width = in.nextInt();
            height = in.nextInt();
            int[][] wall = new int[height][width];
            for (int[] row : wall) {
                for (int c = 0; c < width; c++) {
                    row[c] = in.nextInt();
                    if (row[c] > 0) bricks++;
                }
            }
            System.out.println("#" + number + " " + (bricks - mostBroken(wall, shots)));
        }
    }
}
