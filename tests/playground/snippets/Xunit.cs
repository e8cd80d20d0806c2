// The part of xUnit that the copied tests use, so that they build with no network, and a program
// that runs them. It prints each test's name and outcome.

using System;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using System.Linq;
using System.Reflection;

namespace Xunit;

[AttributeUsage(AttributeTargets.Method)]
internal sealed class FactAttribute : Attribute
{
    public string? Skip { get; set; }
}

internal sealed class AssertionException : Exception;

internal static class Assert
{
    public static void True([DoesNotReturnIf(false)] bool condition)
    {
        if (!condition) throw new AssertionException();
    }

    public static void False(bool condition) => True(!condition);
    public static void Null<T>(T? value) where T : struct => False(value.HasValue);
    public static void NotNull<T>([NotNull] T? value) where T : struct => True(value.HasValue);
    public static void Empty<T>(IEnumerable<T> items) => False(items.Any());
    public static void Single<T>(IEnumerable<T> items) => Equal(1, items.Count());
    public static void Equal<T>(T expected, T actual) => True(Equals(expected, actual));

    public static void Equal(double expected, double actual, double tolerance) =>
        True(expected.Equals(actual) || Math.Abs(expected - actual) <= tolerance);

    public static void ThrowsAny<T>(Func<object?> code) where T : Exception
    {
        try
        {
            code();
        }
        catch (T)
        {
            return;
        }
        throw new AssertionException();
    }
}

internal static class Program
{
    private static void Main()
    {
        foreach (MethodInfo method in typeof(Program).Assembly.GetTypes().SelectMany(type => type.GetMethods()))
        {
            if (method.GetCustomAttribute<FactAttribute>() is not { } fact) continue;
            Console.WriteLine($"{method.Name} {(fact.Skip is null ? Run(method) : "skipped")}");
        }
    }

    private static string Run(MethodInfo method)
    {
        try
        {
            method.Invoke(Activator.CreateInstance(method.DeclaringType!), null);
            return "passed";
        }
        catch (TargetInvocationException error)
        {
            return error.InnerException is AssertionException ? "failed" : $"threw {error.InnerException?.Message}";
        }
    }
}
