#include "natives/ListedMethods.h"

#include "config/ProfileTable.h"

namespace jvmlab::natives {

std::vector<ListedMethod> listedMethodsOf(const runtime::Vm& vm, ClassId owner) {
    std::vector<ListedMethod> methods;
    if (owner != vm.known().object && owner != vm.known().string) return methods;
    config::forEachRow("methods.tsv", vm.config().profile, [&](const config::ProfileRow& row) {
        const auto [place, type, modifiers, name, descriptor] = row.first<5>();
        if (row.holds && type == vm.classes()[owner].name)
            methods.push_back({name, descriptor, static_cast<std::int32_t>(config::numberIn(modifiers))});
    });
    return methods;
}

}  // namespace jvmlab::natives
