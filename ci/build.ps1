# Builds gpudiff for gpudiff.cmd, if the sources are newer than the build.
$ErrorActionPreference = 'Stop'
Set-Location -LiteralPath (Split-Path -Parent $PSScriptRoot)
$modules = 'recompiler', 'cases', 'results', 'harness'
$stamp = 'harness/target/built'

function Test-Stale {
  if (-not (Test-Path $stamp) -or -not (Test-Path 'harness/target/lib/gpudiff-harness.jar')) {
    return $true
  }
  $built = (Get-Item $stamp).LastWriteTimeUtc
  $sources = @(Get-Item 'pom.xml', 'docs/examples/*') + @(Get-ChildItem $modules -Recurse |
      Where-Object { $_.Name -eq 'pom.xml' -or $_.FullName -like '*\src\main\*' })
  return [bool]($sources | Where-Object { $_.LastWriteTimeUtc -gt $built })
}

if (-not (Test-Stale)) { exit 0 }

# The lock is given up when this process ends, however it ends.
$lock = New-Object System.Threading.Mutex($false, 'gpudiff-build')
try { [void]$lock.WaitOne() } catch [System.Threading.AbandonedMutexException] { Write-Verbose 'Took over the lock' }
if (-not (Test-Stale)) { exit 0 }

if (-not (Get-Command mvn -ErrorAction SilentlyContinue)) {
  Write-Output 'gpudiff: building needs Maven and a JDK, 17 or later; install them'
  exit 3
}
Write-Output 'gpudiff: building'
# Maven would keep a deleted resource, and a library that is no longer used.
Remove-Item $stamp, 'harness/target/lib' -Recurse -Force -ErrorAction SilentlyContinue
Get-ChildItem $modules -Recurse -File |
  Where-Object { $_.FullName -like '*\target\classes\*' -and $_.Extension -ne '.class' } | Remove-Item
$started = [DateTime]::UtcNow
mvn --batch-mode --quiet -Dquick '-Dmaven.test.skip' -pl harness -am package
if ($LASTEXITCODE -ne 0) {
  Write-Output 'gpudiff: the build failed'
  exit 3
}
(New-Item $stamp -ItemType File).LastWriteTimeUtc = $started
