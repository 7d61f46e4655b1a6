// Sharks and scents are objects.
import java.util.*;

class Smell {
    final int id;
    final int laidAt;

    Smell(int id, int laidAt) {
        this.id = id;
        this.laidAt = laidAt;
    }
}

public class Main {
    static int size, duration, clock;
    static Smell[][] smells;

    enum Way {
        UP(-1, 0), DOWN(1, 0), LEFT(0, -1), RIGHT(0, 1);

        final int r, c;

        Way(int r, int c) {
            this.r = r;
            this.c = c;
        }
    }

    static class Shark {
        int id, r, c;
        Way way;
        Map<Way, List<Way>> likes = new EnumMap<>(Way.class);

        void swim() {
            Deque<Way> free = new ArrayDeque<>();
            Deque<Way> mine = new ArrayDeque<>();
            for (Way w : likes.get(way)) {
                int nr = r + w.r, nc = c + w.c;
                if (nr < 0 || nr >= size || nc < 0 || nc >= size) continue;
                Smell s = smells[nr][nc];
                if (s == null || clock - s.laidAt > duration) free.add(w);
                else if (s.id == id) mine.add(w);
            }
            Way next = free.isEmpty() ? mine.peek() : free.peek();
            if (next == null) return;
            r += next.r;
            c += next.c;
            way = next;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        size = sc.nextInt();
        sc.nextInt();
        duration = sc.nextInt();
        smells = new Smell[size][size];
        TreeMap<Integer, Shark> sharks = new TreeMap<>();
        for (int i = 0; i < size * size; i++) {
            Shark s = new Shark();
            s.id = sc.nextInt();
            s.r = i / size;
            s.c = i % size;
            if (s.id > 0) sharks.put(s.id, s);
        }
        for (Shark s : sharks.values()) s.way = Way.values()[sc.nextInt() - 1];
        for (Shark s : sharks.values()) {
            for (Way w : Way.values()) {
                List<Way> list = new ArrayList<>();
                while (list.size() < 4) list.add(Way.values()[sc.nextInt() - 1]);
                s.likes.put(w, list);
            }
        }
        System.out.println(play(sharks));
    }

    static int play(TreeMap<Integer, Shark> sharks) {
        while (clock < 1000) {
            for (Shark s : sharks.values()) smells[s.r][s.c] = new Smell(s.id, clock);
            clock++;
            Set<Integer> occupied = new HashSet<>();
            for (Iterator<Shark> it = sharks.values().iterator(); it.hasNext();) {
                Shark s = it.next();
                s.swim();
                if (!occupied.add(s.r * size + s.c)) it.remove();
            }
            if (sharks.size() == 1) return clock;
        }
        return -1;
    }
}
