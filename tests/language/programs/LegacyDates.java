import java.text.ParseException;
import java.text.SimpleDateFormat;
import java.util.Calendar;
import java.util.Date;
import java.util.TimeZone;

// jdks: 8 17
/** Date, Calendar and SimpleDateFormat, as older courses use them. */
public class LegacyDates {
    public static void main(String[] args) throws ParseException {
        SimpleDateFormat format = new SimpleDateFormat("yyyy-MM-dd HH:mm:ss.SSS");
        Date date = format.parse("2021-01-31 13:04:05.006");
        System.out.println(date + " " + date.getTime() + " "
                + new SimpleDateFormat("EEEE d MMM yy, h:mm a Z").format(date) + " " + date.after(new Date(0)));
        Calendar calendar = Calendar.getInstance();
        calendar.setTime(date);
        calendar.add(Calendar.MONTH, 1);
        System.out.println(format.format(calendar.getTime()) + " " + calendar.get(Calendar.DAY_OF_WEEK) + " "
                + calendar.get(Calendar.WEEK_OF_YEAR) + " " + calendar.getActualMaximum(Calendar.DAY_OF_MONTH));
        calendar.set(2020, Calendar.DECEMBER, 32);
        calendar.set(Calendar.HOUR_OF_DAY, 0);
        System.out.println(calendar.getTime());
        format.setTimeZone(TimeZone.getTimeZone("GMT+8"));
        System.out.println(format.format(date));
        SimpleDateFormat compact = new SimpleDateFormat("yyyyMMdd");
        System.out.println(compact.parse("20210230"));
        compact.setLenient(false);
        try {
            compact.parse("20210230");
        } catch (ParseException e) {
            System.out.println(e);
        }
    }
}
