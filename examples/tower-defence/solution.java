// en: Codetree, Maze Tower Defence. The spiral is read into a list.
// ko: 코드트리 미로 타워 디펜스. 나선을 한 줄의 목록으로 펴서 다룹니다.
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int[][] STEPS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    static List<Integer> line = new ArrayList<>();
    static int score;

    static int runLength(int from) {
        int end = from;
        while (end < line.size() && line.get(end).equals(line.get(from))) end++;
        return end - from;
    }

    static boolean removeLongRuns() {
        List<Integer> left = new ArrayList<>();
        for (int i = 0; i < line.size(); i += runLength(i)) {
            if (runLength(i) >= 4) score += runLength(i) * line.get(i);
            else left.addAll(line.subList(i, i + runLength(i)));
        }
        boolean changed = left.size() < line.size();
        line = left;
        return changed;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), rounds = in.nextInt();
        int[][] board = new int[n][n], place = new int[n][n];
        for (int cell = 0; cell < n * n; cell++) board[cell / n][cell % n] = in.nextInt();
        for (int leg = 0, r = n / 2, c = n / 2; leg < 2 * n - 1; leg++) {
            for (int i = 0; i < Math.min(leg / 2 + 1, n - 1); i++) {
                r += STEPS[(6 - leg % 4) % 4][0];
                c += STEPS[(6 - leg % 4) % 4][1];
                place[r][c] = line.size();
                line.add(board[r][c]);
            }
        }
        line.removeIf(kind -> kind == 0);
        for (int round = 0; round < rounds; round++) {
            int[] step = STEPS[in.nextInt()];
            // en: The farthest goes first, so the nearer ones keep their places.
            // ko: 먼 것부터 지워야 가까운 것의 자리가 바뀌지 않습니다.
            for (int distance = in.nextInt(); distance >= 1; distance--) {
                int hit = place[n / 2 + step[0] * distance][n / 2 + step[1] * distance];
                if (hit < line.size()) score += line.remove(hit);
            }
            boolean changed = true;
            while (changed) changed = removeLongRuns();
            List<Integer> pairs = new ArrayList<>();
            for (int i = 0; i < line.size() && pairs.size() < n * n - 1; i += runLength(i)) {
                pairs.add(runLength(i));
                pairs.add(line.get(i));
            }
            line = pairs;
        }
        System.out.println(score);
    }
}
