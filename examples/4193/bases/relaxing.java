// A cell goes back into the queue whenever its time improves.
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Scanner;

class Solution {
    private static final int[] DI = {0, 0, 1, -1};
    private static final int[] DJ = {1, -1, 0, 0};

    private static class Point {
        final int i, j;

        Point(int i, int j) {
            this.i = i;
            this.j = j;
        }
    }

    private static int swim(int[][] sea, Point from, Point to) {
        int n = sea.length;
        int[][] best = new int[n][n];
        for (int[] row : best) Arrays.fill(row, Integer.MAX_VALUE);
        best[from.i][from.j] = 0;
        ArrayDeque<Point> queue = new ArrayDeque<>();
        queue.add(from);
        while (!queue.isEmpty()) {
            Point p = queue.poll();
            for (int k = 0; k < DI.length; k++) {
                int i = p.i + DI[k], j = p.j + DJ[k];
                if (i < 0 || j < 0 || i >= n || j >= n || sea[i][j] == 1) continue;
                int leave = best[p.i][p.j];
                while (sea[i][j] == 2 && leave % 3 != 2) leave++;
                if (leave + 1 < best[i][j]) {
                    best[i][j] = leave + 1;
                    queue.add(new Point(i, j));
                }
            }
        }
        return best[to.i][to.j] == Integer.MAX_VALUE ? -1 : best[to.i][to.j];
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int T = sc.nextInt();
        for (int test_case = 1; test_case <= T; test_case++) {
            int n = sc.nextInt();
            int[][] sea = new int[n][n];
            for (int k = 0; k < n * n; k++) sea[k / n][k % n] = sc.nextInt();
            Point from = new Point(sc.nextInt(), sc.nextInt());
            Point to = new Point(sc.nextInt(), sc.nextInt());
            System.out.printf("#%d %d%n", test_case, swim(sea, from, to));
        }
    }
}
