#include "ui/views/focus/FocusView.h"

#include <QFontMetrics>
#include <QScopedValueRollback>
#include <algorithm>
#include <cmath>
#include <functional>
#include <string_view>

#include "ui/models/Differences.h"
#include "ui/models/Focusing.h"
#include "ui/models/LessonText.h"
#include "ui/views/Catalogue.h"
#include "ui/views/focus/ListingCard.h"

namespace jvmlab::ui {
namespace {

using experiment::Focus;

int weightOf(const Focus::Column& column) {
    return std::ranges::max(column, {}, &Focus::Place::weight).weight;
}

/// Cuts `length` into a piece for each item, by weight.
template <typename Item, typename Weigh, typename Use>
void divideAmong(const std::vector<Item>& items, double length, double gap, Weigh weigh, Use use) {
    double total = 0;
    for (const Item& item : items) total += std::invoke(weigh, item);
    const double unit = (length - gap * static_cast<double>(items.size() - 1)) / total;
    for (const Item& item : items) use(item, unit * std::invoke(weigh, item));
}

QString asideOf(const ViewState& state) {
    if (!state.sharesAxesOnly || !state.current || !state.compared || state.compared->notes.empty()) return {};
    const QString note = textOf(state.compared->notes.back());
    const auto& lead = state.current->notes;
    if (note.isEmpty() || (!lead.empty() && textOf(lead.back()) == note)) return {};
    return state.comparedLabel.isEmpty() ? note : state.comparedLabel.section(nameBreak, 0, 0) + ": " + note;
}

}  // namespace

FocusView::FocusView(QWidget* parent) : QWidget(parent) {
    setMinimumSize(360, 160);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void FocusView::present(const Focus& focus, const ViewState& state) {
    ViewState lead = state;
    if (focus.sides == Focus::Sides::Overlaid) lead.sharesAxesOnly = false;
    const std::size_t sides = lead.sharesAxesOnly ? 2 : 1;
    if (focus != focus_ || sides != sides_) {
        focus_ = focus;
        sides_ = sides;
        enlarged_.clear();
        choose();
    }
    ViewState rival = lead;
    std::swap(rival.current, rival.compared);
    std::swap(rival.currentLabel, rival.comparedLabel);
    if (std::exchange(labels_, {lead.currentLabel, rival.currentLabel}) != labels_) update();
    if (std::exchange(aside_, showsAside_ ? asideOf(lead).left(600) : QString()) != aside_) update();
    {
        const QScopedValueRollback quiet(isSharing_, true);
        for (const auto& [slot, view] : shown_) view->setState(slot.first == 0 ? lead : rival);
    }
    arrange();
}

void FocusView::setTheme(const Theme& theme) {
    theme_ = theme;
    arrange();
    update();
}

void FocusView::addInterest(std::size_t side, experiment::Interest& interest) const {
    for (const auto& [slot, view] : shown_) {
        if (slot.first == side) view->addInterest(interest);
    }
}

View* FocusView::viewOf(const QString& card, std::size_t side) const {
    const auto found = shown_.find({side, card});
    return found == shown_.end() ? nullptr : found->second;
}

/// Whether the focus asks for this card and leaves its place to the layout.
bool FocusView::standsApart(const char* card) const {
    const bool isWanted = std::string_view(card) == "code" ? !focus_.code.empty() : focus_.output > 0;
    return isWanted && !cardsOf(focus_).contains(card);
}

void FocusView::choose() {
    shown_.clear();
    unknown_.clear();
    if (standsApart("code")) enlist({0, "code"});
    for (std::size_t side = 0; side < sides_; ++side) {
        for (const QString& card : cardsOf(focus_)) enlist({side, card});
        if (standsApart("output")) enlist({side, "output"});
    }
    for (const auto& [slot, view] : made_) {
        if (!shown_.contains(slot)) view->hide();
    }
    update();
    emit interestChanged();
}

void FocusView::enlist(const Slot& slot) {
    View* view = made_.contains(slot) ? made_[slot] : make(slot);
    if (view == nullptr) return;
    shown_[slot] = view;
    QStringList lit;
    if (const auto names = focus_.light.find(slot.second.toStdString()); names != focus_.light.end()) {
        for (const std::string& name : names->second) lit << QString::fromStdString(name);
    }
    lit.removeAll(QString());
    view->scene().setLit(lit);
    if (ListingCard* listing = listingIn(slot)) listing->follow(focus_);
}

View* FocusView::make(const Slot& slot) {
    View* view = makeView(slot.second, this);
    if (view == nullptr) return nullptr;
    made_[slot] = view;
    view->embed();
    view->scene().setExport(isExport_);
    connect(view, &View::interestChanged, this, &FocusView::interestChanged);
    connect(view, &View::enlargeRequested, this, [this, card = slot.second] {
        enlarged_ = enlarged_ == card ? QString() : card;
        arrange();
    });
    connect(&view->scene(), &Scene::changed, this, [this, view, side = slot.first] { share(*view, side); });
    emit viewMade(view, slot.first);
    return view;
}

/// The cards of one run have one crosshair, one zoom and one chosen object, as in a tab.
void FocusView::share(View& from, std::size_t side) {
    if (isSharing_ || from.isHidden()) return;
    const QScopedValueRollback quiet(isSharing_, true);
    const Scene& source = from.scene();
    for (const auto& [slot, view] : shown_) {
        if (slot.first != side) continue;
        Scene& scene = view->scene();
        scene.setCrosshair(source.crosshair());
        scene.select(source.selected());
        if (scene.window() != source.window()) scene.setWindow(source.window());
    }
}

ListingCard* FocusView::listingIn(const Slot& slot) const {
    const View* view = viewOf(slot.second, slot.first);
    return view == nullptr ? nullptr : dynamic_cast<ListingCard*>(view->findChild<Card*>(slot.second));
}

void FocusView::arrange() {
    if (sides_ == 0) return;
    const QScopedValueRollback quiet(isSharing_, true);
    const auto before = labelRects_;
    QRectF area = inset(rect(), gap(), gap());
    arrangeAside(area);
    const bool isWhole = enlarged_.isEmpty();
    if (standsApart("code") && enlarged_ == "code") {
        place({0, "code"}, area);
        labelRects_ = {};
    } else {
        if (standsApart("code") && isWhole) arrangeCode(area);
        // The rival is the run to measure against, so it comes first.
        if (sides_ == 2) {
            const double apart = 2 * gap();
            arrangeSide(1, focus_.sides == Focus::Sides::Stacked ? cutTop(area, (area.height() - apart) / 2, apart)
                                                                 : cutLeft(area, (area.width() - apart) / 2, apart));
        }
        arrangeSide(0, area);
    }
    for (const auto& [slot, view] : shown_) view->setVisible(isWhole || slot.second == enlarged_);
    if (labelRects_ != before) update();
}

void FocusView::arrangeAside(QRectF& area) {
    if (aside_.isEmpty()) return;
    const QFont font = lettering().font(TextRole::Body);
    const bool isOneLine = QFontMetrics(font).horizontalAdvance(aside_) < area.width() - 4 * gap();
    asideRect_ = inset(cutBottom(area, std::ceil(font.pixelSize() * 1.3) * (isOneLine ? 1 : 2), gap() / 2), gap(), 0);
}

/// At the left, as wide as its lines; but a few lines stand above two runs that are side by side.
void FocusView::arrangeCode(QRectF& area) {
    const Slot slot{0, "code"};
    const ListingCard& code = *listingIn(slot);
    if (sides_ == 2 && focus_.sides == Focus::Sides::Beside) {
        const double height = code.sizeFor(theme_.px(14)).height();
        if (height <= area.height() * 0.36) return place(slot, cutTop(area, std::ceil(height), gap()));
    }
    const double most = area.width() * (sides_ == 2 || focus_.columns.size() > 1 ? 0.42 : 0.48);
    const double width = std::clamp(code.sizeFor(theme_.px(16)).width(), area.width() * 0.25, most);
    QRectF column = cutLeft(area, std::ceil(width), gap());
    if (sides_ == 1 && standsApart("output")) {
        const double wanted = listingIn({0, "output"})->sizeFor(theme_.px(16)).height();
        place({0, "output"}, cutBottom(column, std::min(wanted, column.height() * 0.45), gap()));
    }
    place(slot, column);
}

void FocusView::arrangeSide(std::size_t side, QRectF area) {
    if (sides_ == 2) labelRects_.at(side) = cutTop(area, 20 + theme_.px(10), gap() / 2);
    if (!enlarged_.isEmpty()) return place({side, enlarged_}, area);
    if (standsApart("output") && (sides_ == 2 || !standsApart("code"))) {
        const double wanted = listingIn({side, "output"})->sizeFor(theme_.px(15)).height();
        place({side, "output"}, cutBottom(area, std::min(wanted, area.height() * 0.4), gap()));
    }
    divideAmong(focus_.columns, area.width(), gap(), weightOf, [&](const Focus::Column& column, double width) {
        QRectF strip = cutLeft(area, width, gap());
        divideAmong(column, strip.height(), gap(), &Focus::Place::weight, [&](const Focus::Place& card, double height) {
            place({side, QString::fromStdString(card.card)}, cutTop(strip, height, gap()));
        });
    });
}

void FocusView::place(const Slot& slot, const QRectF& rect) {
    View* view = viewOf(slot.second, slot.first);
    if (view == nullptr) {
        unknown_[slot] = rect;
        return;
    }
    // The room that it takes to be drawn well at a scale of 1. A listing fits its own type.
    const QSizeF needed = listingIn(slot)                  ? QSizeF(1, 1)
                          : view->subject() == slot.second ? QSizeF(380, 230)
                                                           : QSizeF(1060, 440);
    const double fitting =
        std::floor(20 * std::min(rect.width() / needed.width(), rect.height() / needed.height())) / 20;
    const Theme look{theme_.dark, std::max(1.0, std::min(fitting, theme_.scale))};
    view->setGeometry(QRect(rect.topLeft().toPoint(), rect.bottomRight().toPoint() - QPoint(1, 1)));
    if (view->scene().theme() != look || view->isHidden()) view->setTheme(look);
}

void FocusView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void FocusView::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(*this, lettering());
    if (!isExport_) canvas.box(rect(), canvas.ink(Ink::Window));
    if (!aside_.isEmpty()) canvas.paragraph(asideRect_, aside_, {TextRole::Body});
    for (const auto& [slot, rect] : unknown_) canvas.notice(rect, tr("There is no card named %1.").arg(slot.second));
    for (std::size_t side = 0; sides_ == 2 && side < sides_; ++side) {
        const QRectF& place = labelRects_.at(side);
        QString label = labels_.at(side).isEmpty() ? tr("The same set-up") : labels_.at(side).left(160);
        const auto fits = [&](const QString& text) {
            return canvas.widthOf(text, TextRole::Figure) + 2 * gap() <= place.width();
        };
        // A run's name in large letters tells the back row more than its flags in small ones.
        if (const QString name = label.section(nameBreak, 0, 0); !fits(label) && fits(name)) label = name;
        canvas.box(place, canvas.ink(Ink::Text), {}, canvas.px(5));
        canvas.text(place, label,
                    {fits(label) ? TextRole::Figure : TextRole::Label, canvas.ink(Ink::Surface), Qt::AlignHCenter});
    }
}

}  // namespace jvmlab::ui
