// en: Codetree, Magic Forest. Three rows above the forest hold a golem as it starts.
// ko: 코드트리 마법의 숲 탐색. 숲 위에 세 줄을 덧붙여 골렘이 출발할 자리를 둡니다.
import java.util.Scanner;

public class Main {
    static final int ABOVE = 3;
    static final int[][] STEPS = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}, {0, 0}};

    static int rows, cols;
    static int[][] owner, golems;

    static int ownerAt(int r, int c) {
        return r < rows + ABOVE && 0 <= c && c < cols ? owner[r][c] : -1;
    }

    static boolean fits(int row, int col) {
        for (int[] step : STEPS) {
            if (ownerAt(row + step[0], col + step[1]) != 0) return false;
        }
        return true;
    }

    // en: The lowest centre among the golems that the spirit can reach.
    // ko: 정령이 갈 수 있는 골렘 중 가장 낮은 중심의 행입니다.
    static int lowest(int number, boolean[] seen) {
        if (number <= 0 || seen[number]) return 0;
        seen[number] = true;
        int[] golem = golems[number];
        int best = golem[0], r = golem[0] + STEPS[golem[2]][0], c = golem[1] + STEPS[golem[2]][1];
        for (int[] step : STEPS) best = Math.max(best, lowest(ownerAt(r + step[0], c + step[1]), seen));
        return best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        rows = in.nextInt();
        cols = in.nextInt();
        int count = in.nextInt(), total = 0;
        owner = new int[rows + ABOVE][cols];
        golems = new int[count + 1][];
        for (int number = 1; number <= count; number++) {
            int row = 1, col = in.nextInt() - 1, exit = in.nextInt();
            while (true) {
                if (!fits(row + 1, col)) {
                    if (fits(row, col - 1) && fits(row + 1, col - 1)) {
                        col--;
                        exit = (exit + 3) % 4;
                    } else if (fits(row, col + 1) && fits(row + 1, col + 1)) {
                        col++;
                        exit = (exit + 1) % 4;
                    } else {
                        break;
                    }
                }
                row++;
            }
            if (row - 1 < ABOVE) {
                owner = new int[rows + ABOVE][cols];
                continue;
            }
            golems[number] = new int[] {row, col, exit};
            for (int[] step : STEPS) owner[row + step[0]][col + step[1]] = number;
            total += lowest(number, new boolean[count + 1]) + 2 - ABOVE;
        }
        System.out.println(total);
    }
}
