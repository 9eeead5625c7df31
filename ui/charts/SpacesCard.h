// Spaces as bars on one scale, as Visual GC draws them: used, committed, and reserved but not committed.
#pragma once

#include "ui/charts/MemoryMapCard.h"

namespace jvmlab::ui {

class SpacesCard : public Card {
    Q_DECLARE_TR_FUNCTIONS(SpacesCard)

public:
    enum class Subject : std::uint8_t { Heap, MethodArea };

    SpacesCard(Scene& scene, Subject subject) : Card(scene), subject_(subject) {}

    Heading heading() const override;

protected:
    void paintBody(Canvas& canvas, QRectF body) override;

private:
    std::vector<SpaceFill> spaces() const;

    Subject subject_;
};

}  // namespace jvmlab::ui
