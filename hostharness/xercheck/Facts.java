import java.io.File;
import net.sf.mpxj.*;
import net.sf.mpxj.reader.UniversalProjectReader;

/** Usage: Facts FILE... Prints what MPXJ reads in each file, as a fact's name, a tab and its value. */
public class Facts {
  public static void main(String[] paths) throws Exception {
    for (String path : paths) {
      ProjectFile project = new UniversalProjectReader().read(path);
      String file = new File(path).getName();
      double total = 0;
      for (Task task : project.getTasks()) {
        if (task.getActivityType() != null) {
          printActivity(file + " b" + task.getUniqueID(), task);
          total += task.getCost() == null ? 0 : task.getCost().doubleValue();
        }
      }
      print(file + " total cost", total);
      for (Resource resource : project.getResources()) {
        printResource(file + " m" + resource.getUniqueID(), resource);
      }
    }
  }

  static void printActivity(String name, Task task) {
    print(name + " start", task.getStart());
    print(name + " finish", task.getFinish());
    print(name + " spans", task.getActivityType() == ActivityType.LEVEL_OF_EFFORT);
    print(name + " minutes of work", task.getWork().convertUnits(TimeUnit.MINUTES, task.getParentFile().getProjectProperties()).getDuration());
    print(name + " cost", task.getCost());
    print(name + " actual cost", task.getActualCost());
    for (Relation link : task.getPredecessors()) {
      print(name + " follows b" + link.getPredecessorTask().getUniqueID() + " " + link.getType(), true);
    }
  }

  static void printResource(String name, Resource resource) {
    for (CostRateTableEntry rate : resource.getCostRateTable(0)) {
      print(name + " rate from " + rate.getStartDate().toLocalDate(), rate.getStandardRate().getAmount());
    }
    for (ProjectCalendarException exception : resource.getCalendar().getCalendarExceptions()) {
      print(name + " works on " + exception.getFromDate(), exception.getWorking());
    }
  }

  static void print(String name, Object value) {
    System.out.println(name + "\t" + (value == null ? 0 : value));
  }
}
