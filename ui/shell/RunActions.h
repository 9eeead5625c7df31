// The commands that drive a run, shared by the Run menu, the toolbar and presenter mode.
#pragma once

#include <QList>
#include <QObject>

#include "experiment/Experiment.h"

class QAction;
class QMenu;

namespace jvmlab::ui {

class Workbench;

class RunActions : public QObject {
    Q_OBJECT

public:
    RunActions(Workbench& workbench, QObject* parent);

    void fill(QMenu& menu) const;

    QAction* run = nullptr;
    QAction* restart = nullptr;
    QAction* performGc = nullptr;
    /// The first of each is on the toolbar.
    QList<QAction*> steps;
    QList<QAction*> stepsBack;
    QList<QAction*> speeds;

signals:
    /// The user should now see the code.
    void steppedByBytecode();

private:
    void addSteps();
    void runOrPause();
    void step(experiment::Goal goal);
    bool needsNewRun() const;
    void update();
    void retint();

    Workbench& workbench_;
    QAction* nextStop_ = nullptr;
    QAction* previousStop_ = nullptr;
    QAction* pauseAtStops_ = nullptr;
    bool offersPause_ = false;
};

}  // namespace jvmlab::ui
