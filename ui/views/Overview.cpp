#include "ui/views/Overview.h"

#include <algorithm>

#include "ui/charts/AreaCharts.h"
#include "ui/charts/MemoryMapCard.h"
#include "ui/charts/StringTableCard.h"

namespace jvmlab::ui {

Overview::Overview(QWidget* parent, Subject subject)
    : View(parent),
      mode_(subject),
      charts_{add<TimeCard>("heap", &AreaCharts::heap), add<TimeCard>("metaspace", &AreaCharts::metaspace),
              add<TimeCard>("direct", &AreaCharts::direct), add<StringTableCard>("strings")},
      map_(add<MemoryMapCard>("memory-map")) {}

void Overview::placeMap(QRectF& area) {
    if (area.height() >= px(330)) place(map_, cutBottom(area, px(MemoryMapCard::preferredHeight), gap()));
}

void Overview::arrange(QRectF area) {
    placeMap(area);
    placeRow({charts_[0], charts_[1]}, cutTop(area, (area.height() - gap()) / 2, gap()));
    placeRow({charts_[2], charts_[3]}, area);
}

void Overview::arrangeAround(Card& subject, QRectF area) {
    if (mode_ == Subject::WithStrip && &subject != map_) {
        placeMap(area);
        std::vector<Card*> others = charts_;
        std::erase(others, &subject);
        if (area.width() >= px(620)) placeColumn(others, cutRight(area, std::max(area.width() * 0.29, px(246)), gap()));
    }
    place(&subject, area);
}

}  // namespace jvmlab::ui
