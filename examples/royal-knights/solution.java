// en: Codetree, Royal Knights. Nobody moves until the whole chain is known to be free.
// ko: 코드트리 왕실의 기사 대결. 밀리는 기사를 모두 확인한 다음에 움직입니다.
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int TRAP = 1, WALL = 2;
    static final int[][] STEPS = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    static int size;
    static int[][] board;
    static List<Knight> knights = new ArrayList<>();

    static class Knight {
        int row, col, height, width, health, damage;

        boolean stands() {
            return damage < health;
        }

        // en: Counts the cells of one kind under the knight, were it at (top, left).
        // ko: 기사가 (top, left)에 있다면 그 아래에 kind인 칸이 몇 개인지 셉니다.
        int count(int top, int left, int kind) {
            int found = 0;
            for (int r = top; r < top + height; r++) {
                for (int c = left; c < left + width; c++) {
                    boolean inside = 1 <= r && r <= size && 1 <= c && c <= size;
                    if ((inside ? board[r][c] : WALL) == kind) found++;
                }
            }
            return found;
        }
    }

    static void command(Knight first, int[] step) {
        if (!first.stands()) return;
        List<Knight> moving = new ArrayList<>();
        moving.add(first);
        for (int i = 0; i < moving.size(); i++) {
            Knight k = moving.get(i);
            int top = k.row + step[0], left = k.col + step[1];
            if (k.count(top, left, WALL) > 0) return;
            for (Knight other : knights) {
                if (!other.stands() || moving.contains(other)) continue;
                boolean sharesRows = top < other.row + other.height && other.row < top + k.height;
                boolean sharesColumns = left < other.col + other.width && other.col < left + k.width;
                if (sharesRows && sharesColumns) moving.add(other);
            }
        }
        for (Knight k : moving) {
            k.row += step[0];
            k.col += step[1];
            if (k != first) k.damage += k.count(k.row, k.col, TRAP);
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        size = in.nextInt();
        int n = in.nextInt(), orders = in.nextInt(), total = 0;
        board = new int[size + 1][size + 1];
        for (int r = 1; r <= size; r++) {
            for (int c = 1; c <= size; c++) board[r][c] = in.nextInt();
        }
        for (int i = 0; i < n; i++) {
            Knight k = new Knight();
            k.row = in.nextInt();
            k.col = in.nextInt();
            k.height = in.nextInt();
            k.width = in.nextInt();
            k.health = in.nextInt();
            knights.add(k);
        }
        for (int order = 0; order < orders; order++) command(knights.get(in.nextInt() - 1), STEPS[in.nextInt()]);
        for (Knight k : knights) {
            if (k.stands()) total += k.damage;
        }
        System.out.println(total);
    }
}
