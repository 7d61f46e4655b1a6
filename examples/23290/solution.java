// en: Baekjoon 23290, Wizard Shark and Cloning. A round costs the same for any number of fish.
// ko: 백준 23290번 마법사 상어와 복제. 물고기가 몇 마리든 연습 한 번의 비용은 같습니다.
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int SIDE = 4;
    static final int CELLS = SIDE * SIDE;
    static final int OUTSIDE = -1;

    // en: Clockwise from left: the input's directions minus 1.
    // ko: 왼쪽부터 시계 방향 순서입니다. 입력의 방향에서 1을 뺀 값입니다.
    static final int[][] FISH_STEPS = {{0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}};

    // en: Up, left, down, right: the dictionary order of routes.
    // ko: 상, 좌, 하, 우 순서입니다. 경로의 사전 순과 같습니다.
    static final int[][] SHARK_STEPS = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};

    // en: Fish with one cell and direction behave alike, so only their count is kept.
    // ko: 칸과 방향이 같은 물고기는 똑같이 움직이므로 마릿수만 저장합니다.
    static long[][] fish = new long[CELLS][8];
    static int shark;

    // en: The last round in which each cell's scent blocks fish.
    // ko: 각 칸의 냄새가 물고기를 막는 마지막 연습 번호입니다.
    static int[] scentUntil = new int[CELLS];

    static int neighbour(int cell, int[] step) {
        int row = cell / SIDE + step[0];
        int col = cell % SIDE + step[1];
        if (row < 0 || row >= SIDE || col < 0 || col >= SIDE) return OUTSIDE;
        return row * SIDE + col;
    }

    static long fishIn(int cell) {
        long total = 0;
        for (long count : fish[cell]) total += count;
        return total;
    }

    // en: Turns anticlockwise until a way is open; with none, the fish stay as they are.
    // ko: 갈 수 있을 때까지 반시계 방향으로 돕니다. 갈 곳이 없으면 그대로 남습니다.
    static void swim(int cell, int facing, int round, long[][] moved) {
        for (int turns = 0; turns < 8; turns++) {
            int direction = (facing - turns + 8) % 8;
            int target = neighbour(cell, FISH_STEPS[direction]);
            if (target == OUTSIDE || target == shark || round <= scentUntil[target]) continue;
            moved[target][direction] += fish[cell][facing];
            return;
        }
        moved[cell][facing] += fish[cell][facing];
    }

    static void moveFish(int round) {
        long[][] moved = new long[CELLS][8];
        for (int cell = 0; cell < CELLS; cell++) {
            for (int facing = 0; facing < 8; facing++) swim(cell, facing, round, moved);
        }
        fish = moved;
    }

    static class Route {
        List<Integer> cells = new ArrayList<>();
        long eaten;

        // en: A cell may be entered twice, but its fish count once.
        // ko: 같은 칸에 다시 들어갈 수 있지만 물고기는 한 번만 셉니다.
        Route through(int cell) {
            Route longer = new Route();
            longer.cells.addAll(cells);
            longer.cells.add(cell);
            longer.eaten = cells.contains(cell) ? eaten : eaten + fishIn(cell);
            return longer;
        }
    }

    // en: The best way to finish a route. Only a higher score replaces the best, so the first wins ties.
    // ko: 여기서 이어지는 경로 중 최선을 찾습니다. 더 많이 먹을 때만 갱신하므로 사전 순으로 앞선 경로가 남습니다.
    static Route bestRoute(int from, Route soFar) {
        if (soFar.cells.size() == 3) return soFar;
        Route best = null;
        for (int[] step : SHARK_STEPS) {
            int cell = neighbour(from, step);
            if (cell == OUTSIDE) continue;
            Route route = bestRoute(cell, soFar.through(cell));
            // en: The first route counts even if it eats nothing: the shark always moves.
            // ko: 먹을 물고기가 없어도 상어는 이동하므로 첫 경로는 무조건 후보가 됩니다.
            if (best == null || route.eaten > best.eaten) best = route;
        }
        return best;
    }

    static void moveShark(int round) {
        for (int cell : bestRoute(shark, new Route()).cells) {
            if (fishIn(cell) > 0) scentUntil[cell] = round + 2;
            Arrays.fill(fish[cell], 0);
            shark = cell;
        }
    }

    static int readCell(Scanner in) {
        int row = in.nextInt() - 1;
        int col = in.nextInt() - 1;
        return row * SIDE + col;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int m = in.nextInt();
        int rounds = in.nextInt();
        for (int i = 0; i < m; i++) {
            int cell = readCell(in);
            fish[cell][in.nextInt() - 1]++;
        }
        shark = readCell(in);

        for (int round = 1; round <= rounds; round++) {
            // en: moveFish fills a new array, so the old one serves as the copies.
            // ko: moveFish는 새 배열을 만들기 때문에 이전 배열을 그대로 복제본으로 씁니다.
            long[][] copies = fish;
            moveFish(round);
            moveShark(round);
            for (int cell = 0; cell < CELLS; cell++) {
                for (int facing = 0; facing < 8; facing++) fish[cell][facing] += copies[cell][facing];
            }
        }

        long total = 0;
        for (int cell = 0; cell < CELLS; cell++) total += fishIn(cell);
        System.out.println(total);
    }
}
