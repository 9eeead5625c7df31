#include "ui/views/Slide.h"

#include <QImage>
#include <algorithm>

#include "ui/charts/Canvas.h"

namespace jvmlab::ui {

Slide::Slide(View* view, Texts texts, const Theme& theme) : texts_(std::move(texts)), theme_(theme) {
    resize(1280, 720);
    QImage scratch(1, 1, QImage::Format_RGB32);
    Canvas canvas(scratch, theme_);
    view->setParent(this);
    view->scene().setExport(true);
    view->setGeometry(inset(drawTexts(canvas), -theme.px(6), 0).toRect());
    view->setTheme(theme);
}

QRectF Slide::drawTexts(Canvas& canvas) const {
    QRectF page = inset(rect(), 28, 16);
    canvas.text(cutTop(page, canvas.lineHeight(TextRole::Headline)), texts_.title, {TextRole::Headline});
    const QRectF twoLines(page.topLeft(), QSizeF(page.width(), 2 * canvas.lineHeight()));
    cutTop(page, canvas.paragraph(twoLines, texts_.subtitle, {.color = canvas.ink(Ink::Muted)}));
    if (!texts_.caption.isEmpty()) {
        const double height =
            std::min(canvas.heightOf(texts_.caption, page.width(), TextRole::Body), page.height() / 5);
        canvas.paragraph(cutBottom(page, height), texts_.caption, {TextRole::Body});
    }
    return page;
}

void Slide::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(*this, theme_);
    canvas.box(rect(), canvas.ink(Ink::Surface));
    drawTexts(canvas);
}

}  // namespace jvmlab::ui
