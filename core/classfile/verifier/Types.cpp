#include "classfile/verifier/Types.h"

#include <algorithm>
#include <iterator>

#include "classfile/Descriptor.h"

namespace jvmlab::classfile {
namespace {

Type referenceTo(std::uint32_t set) {
    return {SlotKind::Reference, Type::State::Ready, set};
}

}  // namespace

Type TypeSystem::ofClass(std::string_view name) {
    if (!tracksClasses_) return nullType;
    budget_.spend(name.size());
    const auto [entry, isNew] = singleIds_.try_emplace(name, sets_.size());
    if (isNew) sets_.push_back({name});
    return referenceTo(entry->second);
}

Type TypeSystem::ofSet(ClassSet classes) {
    if (classes.empty()) return nullType;
    if (classes.size() == 1) return ofClass(classes.front());
    for (const std::string_view name : classes) budget_.spend(sizeof(void*) * 2 + name.size());
    const auto [entry, isNew] = unionIds_.try_emplace(classes, sets_.size());
    if (isNew) sets_.push_back(std::move(classes));
    return referenceTo(entry->second);
}

Type TypeSystem::ofDescriptor(std::string_view descriptor) {
    switch (descriptor[0]) {
        case 'L':
        case '[': return ofClass(classNameOf(descriptor));
        case 'J': return {SlotKind::Long};
        case 'F': return {SlotKind::Float};
        case 'D': return {SlotKind::Double};
        default: return {SlotKind::Int};
    }
}

Type TypeSystem::arrayOf(std::string_view elementDescriptor) {
    return tracksClasses_ ? ofClass(arrayNames_.emplace_back("[").append(elementDescriptor)) : nullType;
}

Type TypeSystem::elementOf(Type array) {
    ClassSet elements;
    for (const std::string_view name : sets_[array.id]) elements.push_back(classNameOf(name.substr(1)));
    std::ranges::sort(elements);
    return ofSet(std::move(elements));
}

Type TypeSystem::merge(Type a, Type b) {
    if (a == b) return a;
    if (!a.isInitializedReference() || !b.isInitializedReference()) return {};
    if (a == nullType) return b;
    if (b == nullType) return a;
    ClassSet classes;
    std::ranges::set_union(sets_[a.id], sets_[b.id], std::back_inserter(classes));
    return ofSet(std::move(classes));
}

bool TypeSystem::isArrayOf(Type type, std::string_view elements) const {
    if (!type.isInitializedReference()) return false;
    budget_.spend(sets_[type.id].size());
    return std::ranges::all_of(sets_[type.id], [&](std::string_view name) {
        return name[0] == '[' && elements.find(name[1]) != std::string_view::npos;
    });
}

bool TypeSystem::requireAssignable(Type type, std::string_view className, std::uint16_t pc) {
    return type.isInitializedReference() && std::ranges::all_of(sets_[type.id], [&](std::string_view name) {
               return requireSubtype(name, className, pc);
           });
}

bool TypeSystem::requireSubtype(std::string_view from, std::string_view to, std::uint16_t pc) {
    budget_.spend(from.size() + to.size());
    while (from[0] == '[' && to[0] == '[' && isReference(from.substr(1)) && isReference(to.substr(1))) {
        from = classNameOf(from.substr(1));
        to = classNameOf(to.substr(1));
    }
    if (from == to || to == "java/lang/Object") return true;
    if (from[0] == '[') return to == "java/lang/Cloneable" || to == "java/io/Serializable";
    if (to[0] == '[') return false;
    constraints_.try_emplace({from, to}, pc);
    return true;
}

std::vector<Assignability> TypeSystem::constraints() const {
    std::vector<Assignability> result;
    result.reserve(constraints_.size());
    for (const auto& [classes, pc] : constraints_)
        result.push_back({std::string(classes.first), std::string(classes.second), pc});
    std::ranges::stable_sort(result, {}, &Assignability::pc);
    return result;
}

}  // namespace jvmlab::classfile
