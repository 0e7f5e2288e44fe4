import java.util.Arrays;
import net.sf.mpxj.reader.UniversalProjectReader;

/** Usage: Read FILE COUNT. Reads a file so many times with MPXJ, and prints the median nanoseconds of the last third. */
public class Read {
  public static void main(String[] args) throws Exception {
    int count = Integer.parseInt(args[1]);
    long[] times = new long[count];
    for (int i = 0; i < count; i++) {
      long start = System.nanoTime();
      if (new UniversalProjectReader().read(args[0]) == null) {
        throw new IllegalArgumentException("MPXJ cannot read " + args[0]);
      }
      times[i] = System.nanoTime() - start;
    }
    long[] warm = Arrays.copyOfRange(times, count * 2 / 3, count);
    Arrays.sort(warm);
    System.out.println(warm[warm.length / 2]);
  }
}
