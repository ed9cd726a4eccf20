import java.lang.reflect.*;
import java.util.*;

/** Reads pairs of a class and a member. Prints those that do not exist, and then how many do. */
public class Members {
    public static void main(String[] args) throws Exception {
        Map<String, Set<String>> known = new HashMap<>();
        int found = 0;
        for (Scanner in = new Scanner(System.in); in.hasNext(); ) {
            String name = in.next(), member = in.next();
            if (!known.containsKey(name)) known.put(name, membersOf(Class.forName(name)));
            if (known.get(name).contains(member)) found++;
            else System.out.println(name + " " + member);
        }
        System.out.println(found + " found");
    }

    static Set<String> membersOf(Class<?> c) {
        Set<String> members = new HashSet<>(Set.of("class"));
        List<Executable> all = new ArrayList<>();
        Collections.addAll(all, c.getMethods());
        Collections.addAll(all, c.getConstructors());
        Collections.addAll(all, Object.class.getDeclaredMethods());
        for (Executable e : all) {
            String name = e instanceof Constructor ? "new" : e.getName();
            StringJoiner signature = new StringJoiner(",", name + "(", ")");
            for (Class<?> parameter : e.getParameterTypes()) signature.add(parameter.getSimpleName());
            members.add(signature.toString());
            members.add(name + "(*)");
        }
        for (Field f : c.getFields()) members.add(f.getName());
        return members;
    }
}
